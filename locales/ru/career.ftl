## The career

command-fight = Биться своим гладиатором: ежедневные бои, уровни, навыки и оружие
command-gladiator = Показать гладиатора: уровень, навыки, оружие и успехи
    .member = Чьего; по умолчанию твоего
command-caesar-career = Изменить правила карьеры для всего сервера
    .bouts = Сколько призовых боёв в день; изначально 5
    .pay = Сколько монет приносят бои, лига и чудовище, в процентах от обычного; изначально 100

career = Карьера гладиатора
career-tagline = Разгадывай соперников, собирай звёзды и становись сильнее с каждым днём.
career-lesson =
    `/fight` даёт тебе гладиатора и начинает первый бой.
    В каждом раунде ты выбираешь приём. { duel-stances }
    Соперник показывает три привычки и тайно следует одной из них в { $times ->
        [one] { $times } случае
       *[other] { $times } случаях
    } из { $of }. Разгадай, какой именно, и обыграй его.
    Победа приносит звезду, опыт и монеты, а иногда и оружие. Каждый второй уровень даёт навык.
    Новые призовые бои появляются каждый день, а тренировки бесплатны. У кого больше всех звёзд, покажет `/leaderboard board:road`.
career-try = 🏟️ Стать гладиатором
career-try-blurb = Выиграй первый бой, потом промотай день, и будут новые.
career-reason-bout = победа в бою
career-reason-aid = использовано в бою
career-reason-temper = закалка оружия

career-rules-title = 📜 Карьера на этом сервере
career-rules =
    Призовых боёв в день: **{ $bouts }**. Участник может накопить до { $most }.
    Награда за победу: **{ $pay }%** от обычной.
    -# Новые бои появятся с началом следующего дня. Награда за уже начатый бой не меняется.

## The home screen

career-welcome-title = 🏟️ Дорога в Рим
career-welcome =
    Между тобой и Колизеем — шесть городов и тридцать соперников.
    Нажми **В бой**. Ты получишь гладиатора и меч, а первый соперник уже ждёт.
career-home-title = 🏟️ Твой гладиатор
career-level = Уровень **{ $level }** (опыт: { $earned }/{ $cost })
career-level-top = Уровень **{ $level }**, наивысший
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = Дальше: { $opponent } { $stars }
career-bouts = 🎟️ Осталось призовых боёв: **{ $count }**
career-no-bouts = 🎟️ Призовые бои закончились. Новые появятся { $when }.
career-bout-waits = ⏸️ У тебя не окончен бой. Нажми **В бой**, чтобы продолжить.
career-skill-waits = ✨ Можно выбрать новый навык. Нажми **Навыки**.
career-stronger-weapon = 🎒 У тебя есть оружие сильнее того, что в руке. Нажми **Снаряжение**.
career-could-temper = 🔥 Твоё оружие слабовато для этого города, и тебе хватает на закалку. Нажми **Снаряжение**.
career-without-gladiator = У тебя больше нет бойца, но уровень и звёзды сохранились. Цена нового бойца — { $price }.
career-no-gladiator = У тебя нет гладиатора. Получи его командой `/fight`.
career-button-fight = В бой
career-button-practice = Тренировка
career-button-home = Главная
career-button-road = Дорога
career-button-gear = Снаряжение
career-button-skills = Навыки
career-button-recruit = Нанять
career-button-own = Мой гладиатор
gladiator-alt = { $name } стоит в городе { $city }.
career-picture-level = Уровень { $level }

## A fight against habits

habit = { $habit ->
   *[strikes] Выбирает ⚔️ Выпад.
    [feints] Выбирает 🌀 Финт.
    [parries] Выбирает 🛡️ Блок.
    [copies] Копирует твой прошлый приём.
    [counters] Выбирает то, что сильнее твоего прошлого приёма.
    [yields] Выбирает то, что слабее твоего прошлого приёма.
    [repeats] Повторяет свой прошлый приём.
    [forwards] Меняет приёмы по кругу: ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Меняет приёмы по кругу: ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Повторяет свой приём, если тот выиграл. Иначе идёт по кругу: ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Повторяет свой приём, если тот проиграл. Иначе идёт по кругу: ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Выбирает приём, победивший в прошлом раунде. После ничьей повторяет свой.
    [takes-unused] Выбирает приём, которого в прошлом раунде не было. После ничьей повторяет свой.
    [angry] Проиграв раунд, выбирает ⚔️ Выпад, а иначе — 🛡️ Блок.
    [proud] Выиграв раунд, выбирает 🌀 Финт, а иначе — ⚔️ Выпад.
    [alternates] После своего Финта выбирает 🛡️ Блок, а иначе — 🌀 Финт.
    [counters-late] Выбирает то, что сильнее твоего позапрошлого приёма.
}
board-habits = { $name } следует одной из этих привычек в { $times ->
    [one] { $times } случае
   *[other] { $times } случаях
} из { $of }:
board-new-habit = ⚠️ После раунда { $round } { $name } следует уже другой привычке:
board-hint = { $rounds ->
    [0] Сейчас её побеждает: { $answer }
   *[other] Совпало приёмов: { $fitted } из { $rounds } · Сейчас её побеждает: { $answer }
}
board-round = { $edge ->
    [won] ✅ Твой { $mine } побеждает { $theirs }.
    [lost] ❌ Твой { $mine } слабее, чем { $theirs }.
   *[tied] ➖ У обеих сторон { $mine }.
} Ты наносишь **{ $dealt }** и получаешь **{ $taken }** урона.
board-helped = ✨ Что тебе помогло: { $helpers }
board-both-fell = Оба бойца падают. Тот, кто не проиграл раунд, встаёт с 1 единицей здоровья.
board-rules = ⚔️ Выпад сильнее 🌀 Финта. 🌀 Финт сильнее 🛡️ Блока. 🛡️ Блок сильнее ⚔️ Выпада.
board-weapon = Твоё оружие: { $bonus }.
board-last-round = Бой закончится после раунда { $round }. Победит тот, чья полоска здоровья полнее.
board-habit-was = 🔎 Привычка была такая: { $habit }
board-habits-were =
    🔎 Первая привычка: { $first }
    🔎 Вторая: { $second }
board-caption = { $is_won ->
    [yes] Победа
   *[no] Поражение
}

## A bout on the road

bout = Бой
bout-title = { $is_paid ->
   *[yes] { $opponent } · Раунд { $round }
    [no] { $opponent } · Тренировка · Раунд { $round }
}
bout-first-round = Первый приём соперника всегда случаен, так что выбирай любой. А потом ищи закономерность.
bout-hints-end = Подсказки видны, пока ты добываешь первые три звезды, а на тренировках — всегда.
bout-champion-changes = Потеряв половину здоровья, чемпион меняет привычку.
bout-shielded = 🔰 Щит отразит удар в следующем раунде, который ты проиграешь.
bout-down = Твой гладиатор упал! Потрать ❤️ жизнь, и он встанет с половиной здоровья. В день можно использовать одну жизнь или один щит.
bout-give-up-question = Хочешь сдаться? Тогда бой будет проигран, и опыта за него ты не получишь. А можно просто уйти и вернуться к нему позже.
bout-button-shield = Взять щит ({ $count })
bout-button-life = Потратить жизнь ({ $count })
bout-button-accept = Принять поражение
bout-button-give-up = Сдаться
bout-button-weapon = Осмотреть оружие
bout-button-share = Поделиться
bout-result = { $is_won ->
    [yes] 🏆 Победа: { $opponent }
   *[no] 💀 Поражение: { $opponent }
}
bout-was-practice = Это была тренировка, поэтому за неё ничего не дают.
bout-shield-kept = 🔰 Щит не понадобился, поэтому он остаётся у тебя.
bout-no-second-aid = ❤️ Потратить жизнь было нельзя, потому что сегодня у тебя уже использован щит или жизнь.
bout-experience = **+{ $experience } к опыту**
bout-level-up = 🎉 У тебя **уровень { $level }**! Силы и здоровья стало больше.
bout-drop = 🎁 Твоя находка — { $weapon } ({ $kind }, мощь { $power })!
bout-duplicate = 🎁 Снова та же находка — { $weapon }. Мощь твоего экземпляра теперь { $power }.
bout-champion-opens = 👑 Теперь с тобой сразится чемпион: **{ $champion }**
bout-city-opens = 🗺️ Дорога ведёт дальше, впереди — **{ $city }**! Там мощь оружия учитывается до { $cap }.
bout-road-ends = 🏛️ Титул чемпиона Рима твой! Бои продолжаются, а мощь оружия теперь учитывается до { $cap }.

draw-habits-in-file = В файле по порядку перечислены три привычки соперника.
draw-habit = сопернику достаётся привычка № { $nth } из { $habits }
draw-follows-habit = соперник следует привычке
draw-drop = { $drops ->
    [yes] оружие выпадает
   *[no] оружие не выпадает
}
draw-rarity = редкость — { $nth } из 100: чем больше число, тем реже оружие
draw-weapon = выпадает оружие № { $nth } из { $weapons }
draw-challenger = следующий соперник — { $name }

## The road

road = Дорога
road-way-in = Победи в бою: `/fight`.
road-score = { $stars ->
    [one] { $stars } звезда
    [few] { $stars } звезды
   *[other] { $stars } звёзд
}
road-menu = Посмотреть на соперника
road-alt = Карта шести городов, под ней соперники в городе { $city }. Твои звёзды: { $stars }.
road-rules = Каждая победа в призовом бою даёт звезду. Победи чемпиона, чтобы открыть следующий город.
road-champion-locked = 🔒 Здешний чемпион — { $champion }. Сколько ещё звёзд нужно в этом городе: { $stars }
road-habits = **Привычки**
road-figures = Атака { $attack } · Здоровье { $health }
road-level = Эта звезда рассчитана на уровень { $level }. Твой уровень — { $own }.
road-prize = За победу тебе достанется { $coins }.
road-no-prize = За победу ты получишь только опыт: выплаты на этом сервере выключены.
road-all-stars = Все шесть звёзд за этого соперника уже у тебя.

## Gear

gear-title = 🎒 Твоё снаряжение
weapon-alt = Изображение оружия: { $weapon }.
weapon-picture-power = Мощь { $power }
gear-none = У тебя нет оружия. Побеждай в боях, чтобы найти его, или выкуй командой `/arena forge`.
gear-menu = Выбери оружие, чтобы взять или улучшить
gear-in-hand = ✊ **У тебя в руке**
gear-holding = Сейчас у тебя в руке: { $weapon }
gear-temper-offer = 🔥 Закалка поднимет мощь до { $power }. Цена — { $price }, а у тебя есть { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] В этом городе мощь оружия учитывается до { $cap }. Победи чемпиона, чтобы поднять этот предел.
    [no] Мощь оружия не может быть больше { $cap }.
}
gear-melt-question = Переплавить оружие { $weapon }? Тебе достанется { $coins }. Отменить это нельзя, но в твоей коллекции оно останется.
gear-melted = ♨️ Оружие { $weapon } переплавлено, и тебе достаётся { $coins }.
gear-button-wield = Взять
gear-button-temper = Закалить ({ $price })
gear-button-melt = Переплавить
gear-button-collection = Коллекция
gear-button-appearance = Имя и облик

collection-title = 📖 Коллекция: { $found }/{ $all }
collection-alt = Все виды оружия, их { $all }. Ненайденные затемнены. Найдено: { $found }.
collection-odds =
    За победу в призовом бою оружие выпадает с шансом { $chance }%. За первую победу над каждым чемпионом оно выпадает всегда.
    { $wins ->
        [1] За следующую победу в призовом бою оно выпадет обязательно.
        [one] До гарантированной находки — { $wins } победа в призовых боях.
        [few] До гарантированной находки — { $wins } победы в призовых боях.
       *[other] До гарантированной находки — { $wins } побед в призовых боях.
    }
collection-rarity = { $rarity } · { $usual }% находок, у чемпионов — { $champions }%

appearance-title = Твой гладиатор
appearance-grown = На дороге, на уровне { $level }: сила { $strength }, здоровье { $health }.
appearance-advice = Все изменения бесплатны. Одна единица силы стоит 10 единиц здоровья.
appearance-name-label = Имя
appearance-menu = Сделать гладиатором другого бойца
appearance-button-name = Сменить имя
appearance-button-face = Новое лицо
appearance-button-stronger = Больше силы
appearance-button-tougher = Больше здоровья

## Skills on the road

skills-title = ✨ Твои навыки
skills-choose = **Выбери один новый навык**
skills-in-use = **Действуют на дороге: { $count }/{ $most }**
skills-spare = **Не используются:** { $skills }
skills-next = Новый навык можно будет выбрать на уровне { $level }.

## The public card

card-title = 🏟️ Гладиатор
card-no-gladiator = { $member } пока без гладиатора. Команда `/fight` даёт его каждому участнику.
card-beat-champion = 👑 { $member } побеждает чемпиона города { $city }! Имя чемпиона — { $champion }.
card-found = 🎁 { $member } находит оружие: { $weapon }!
card-shared-already = Это уже опубликовано. Своего гладиатора можно показать в любое время командой `/gladiator`.
