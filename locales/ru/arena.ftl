command-arena = Арена: гладиаторы, оружие и дуэли
command-arena-fighters = Показать бойцов этой арены
command-arena-armory = Показать оружие этой арены
command-arena-rules = Показать правила Цезаря
command-arena-duel = Вызвать бойца другого участника или потренироваться с бойцом Цезаря
    .fighter = Твой боец
    .opponent = Какого бойца вызвать
    .stake = Сколько монет каждый владелец кладёт в банк
command-arena-board = Снова показать твою дуэль в этом канале
command-arena-recruit = Нанять своего бойца за 250 монет: 10 × сила + здоровье — не больше 300
    .name = До 32 символов
    .strength = Добавляется к каждому удару
    .health = Сколько урона боец выдержит
command-arena-retire = Отправить своего бойца на покой
    .fighter = Кого
command-arena-forge = Выковать своё оружие; цена в монетах: 50 + 20 × мощь в квадрате
    .name = До 32 символов
    .kind = Ближний бой сильнее дальнего, дальний — магии, магия — ближнего
    .power = Добавляется к каждому удару
command-arena-arm = Вручить оружие бойцу
    .weapon = Какое оружие
    .fighter = Кому
command-arena-disarm = Вернуть оружие бойца в оружейную
    .fighter = Чьё
command-arena-destroy = Переплавить оружие
    .weapon = Какое оружие

command-caesar = Править ареной этого канала
command-caesar-fight = Устроить бой
    .first = Один боец
    .second = Его соперник
command-caesar-legion = Призвать легион: Warrior, Ranger и Mage со своим оружием
command-caesar-recruit = Добавить бойца Цезаря
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Убрать бойца
    .fighter = Кого
command-caesar-forge = Добавить оружие Цезаря
    .name = { command-arena-forge.name }
    .kind = { command-arena-forge.kind }
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Изменить правила арены
    .reward = Сколько получает победитель и платит проигравший
    .armed = Выключи, чтобы бились голыми руками
    .rounds = После скольких раундов объявляется ничья; 0 — без ограничения
command-caesar-verdict = Помиловать или казнить бойца с пустой казной
    .fighter = Кто ждёт приговора
    .verdict = Палец вверх или палец вниз
command-caesar-copy = Скопировать бойцов, оружие и правила Цезаря в другой канал
    .to = В какой канал

arena = Арена
arena-short = Арена
arena-tagline = Собери гладиатора и выходи на дуэль.
arena-lesson =
    В каждом канале есть арена, а Цезарь на ней — организаторы: `/caesar legion` приводит бойцов, `/caesar fight` устраивает бой, а `/caesar show` — бой со ставками для всех.

    { arena-combat }

    Хочешь биться своим гладиатором? Выбери в меню **Дуэли**.
arena-combat =
    Удар — это сила + мощь оружия (у голых рук она равна 1). Преимущество удваивает его:
    🗡️ ближний бой сильнее дальнего
    🏹 дальний бой сильнее магии
    🔮 магия сильнее ближнего боя
    👊 любое оружие сильнее голых рук
    Кто проиграет и останется с пустой казной, ждёт приговора Цезаря.
arena-way-in = Найми бойца: `/arena recruit`.
arena-score = **{ $wins }** { $wins ->
    [one] победа
    [few] победы
   *[other] побед
} · казна { $purse }
arena-reason-recruit = наём бойца
arena-reason-forge = ковка оружия
arena-reason-revival = спасение бойца

## Lists

arena-button-fighters = Бойцы
arena-button-armory = Оружейная
arena-button-rules = Правила
arena-fighters-title = 🤺 Бойцы
arena-fighters-empty = На песке ни души. `/arena recruit` наймёт тебе бойца, а Цезарь может призвать `/caesar legion`.
arena-armory-title = 🗡️ Оружейная
arena-armory-empty = Стойки пусты. `/arena forge` выкует тебе оружие.
arena-owned-by = владеет { $owner }
arena-owned-by-house = владеет Цезарь

fighter-build = сила { $strength } · здоровье { $health }
fighter-purse = казна { $purse }
fighter-unarmed = 👊 без оружия
fighter-condemned = ⚖️ **ждёт приговора Цезаря**
fighter-engaged = ⚔️ на дуэли или в шоу

weapon-kind = { $kind ->
   *[melee] ближний бой
    [ranged] дальний бой
    [magic] магия
}
weapon-described = { $name } ({ $kind }, мощь { $power })
weapon-listed = { $name } · { $kind } · мощь { $power }
weapon-held = держит { $fighter }
weapon-on-rack = на стойке

arena-rules-title = 📜 Правила Цезаря
arena-rules-changed = 📜 Как прикажешь, Цезарь
arena-decree =
    💰 Награда — **{ $reward }**: победитель получает, проигравший платит
    { $armed ->
       *[yes] ⚔️ Бои идут **с оружием**
        [no] ⚔️ Бои идут **без оружия**
    }
    { $limit ->
        [0] ⏱️ Лимит раундов: **нет**
       *[other] ⏱️ Лимит раундов: **{ $limit }, затем ничья**
    }

## The herald

herald-title = 🏛️ Глашатай объявляет
herald-title-caesar = 🏛️ Исполнено, Цезарь
herald-recruited = { $fighter } выходит на арену без оружия: сила { $strength }, здоровье { $health }, казна { $purse }.
herald-forged = Кузнецы сдают работу: **{ $weapon }**.
herald-paid = Уплачено: { $coins }.
herald-dismissed = { $fighter } навсегда покидает арену.
herald-armed = { $fighter } получает оружие: **{ $weapon }**.
herald-disarmed = { $fighter } теперь без оружия, а { $weapon } снова в оружейной.
herald-destroyed = Отправлено в переплавку: { $weapon }.
herald-left-unarmed = { $fighter } остаётся без оружия.
herald-weapon-stays = Оружие { $weapon } остаётся в оружейной.
herald-weapon-returns = Оружие { $weapon } возвращается в оружейную.
herald-belongs = { $name } — владеет { $owner }.
herald-belonged = { $name } — это имущество теряет { $owner }.
herald-legion = На арену вступает легион: { $names }.
herald-legion-present = Легион уже здесь, до последнего клинка.

herald-next-equip = { $forge } выкует оружие, а { $arm } вручит его.
herald-next-arm = { $arm } вложит оружие в руку бойца.
herald-next-recruit = { $recruit } найдёт замену.
herald-next-forge = { $forge } выкует новое.
herald-next-fight = `/caesar fight` откроет игры.
herald-next-duel = `/arena duel` бросит вызов.
herald-next-legion = Попробуй `/caesar fight first:Warrior second:Ranger`.

copy-question-title = 🏛️ Заменить ту арену?
copy-question = В канале { $channel } есть своя арена, Цезарь. Копия заменит там твоих бойцов, оружие и правила. Имущество участников останется у них.
copy-done-title = 🏛️ Империя растёт, Цезарь
copy-done = Твои правила, { $fighters ->
    [one] { $fighters } боец
    [few] { $fighters } бойца
   *[other] { $fighters } бойцов
} и { $weapons ->
    [one] { $weapons } единица
    [few] { $weapons } единицы
   *[other] { $weapons } единиц
} оружия теперь есть и в канале { $channel }. Дальше у них своя судьба.
copy-losses = Что там теряет Цезарь: { $names }.
copy-disarmed = Оружие принадлежало Цезарю, поэтому теперь с пустыми руками: { $fighters }.
copy-owned = { $fighter } (владеет { $owner })
copy-brings-nothing = На этой арене у Цезаря нет ни бойцов, ни оружия, так что взамен ничего не появится.
copy-skipped = Не скопировано, потому что эти имена там заняты участниками: { $names }.
copy-onto-itself = Это та же самая арена: у ветки и её канала она общая. Выбери другой канал.

## Refusals

fighter-not-found = { $case ->
    [several] Под { $typed } подходит несколько бойцов: { $names }. Введи имя точно.
    [near] Бойца по имени { $typed } здесь нет. Похожие: { $names }.
   *[none] Бойца по имени { $typed } здесь нет. Арена пуста: сначала найми кого-нибудь.
}
weapon-not-found = { $case ->
    [several] Под { $typed } подходит разное оружие: { $names }. Введи название точно.
    [near] Оружия с названием { $typed } здесь нет. Похожее: { $names }.
   *[none] Оружия с названием { $typed } здесь нет. Оружейная пуста: сначала выкуй что-нибудь.
}
fighter-gone = Этого бойца на арене больше нет. Кто есть, покажет `/arena fighters`.
fighter-name-taken = На этой арене уже есть боец по имени { $name }. Выбери другое имя.
weapon-name-taken = На этой арене уже есть оружие с названием { $name }. Выбери другое название.
arena-full-of-fighters = Бойцов на арене может быть не больше { $most }. Сначала Цезарь должен освободить место.
arena-full-of-weapons = Оружейная вмещает максимум { $most ->
    [one] { $most } единицу
    [few] { $most } единицы
   *[other] { $most } единиц
} оружия. Сначала Цезарь должен освободить место.
fighter-owns-too-many = У тебя здесь уже { $most ->
    [one] { $most } боец
    [few] { $most } бойца
   *[other] { $most } бойцов
}, это предел. Сначала отпусти кого-нибудь: `/arena retire`.
weapon-owns-too-many = У тебя здесь уже { $most ->
    [one] { $most } единица
    [few] { $most } единицы
   *[other] { $most } единиц
} оружия, это предел. Сначала переплавь что-нибудь: `/arena destroy`.
arena-not-yours = { $name } — не твоя собственность. Выбери своё или обзаведись им через `/arena recruit` или `forge`.
fighter-over-budget = Такой боец стоит { $cost ->
    [one] { $cost } очко
    [few] { $cost } очка
   *[other] { $cost } очков
}, а можно не больше { $budget }: { $points } × сила + здоровье. Попробуй силу 10 и здоровье 200.
fighter-is-engaged = { $fighter } участвует в вызове, дуэли, турнире или шоу. Боец и оружие освободятся, когда всё закончится.
fighter-is-condemned = { $fighter } ждёт приговора Цезаря. Организатор выносит его командой `/caesar verdict`, а через сутки помилование приходит само.
fighter-is-unarmed = { $fighter } и так без оружия.
fighter-against-itself = Биться с собой нельзя. Выбери двух разных бойцов.

## A fight

fight-title = ⚔️ Идущие на бой приветствуют тебя, Цезарь
fight-bare-hands = 👊 голые руки
fight-a-weapon = оружие
fight-advantage = **преимущество ×2**
fight-round = **Раунд { $round }** · { $first } бьёт на { $dealt }, { $second } — на { $taken }
fight-health = Осталось здоровья: { $first } — { $left }, { $second } — { $right }
fight-rounds-skipped = *…ещё { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[other] { $rounds } раундов
} в том же духе…*
fight-won = 🏆 { $winner } побеждает в раунде { $round }!
fight-both-stand = 🤝 Ничья: после раунда { $round } обе стороны на ногах. Казна не меняется.
fight-both-fall = 🤝 Ничья: в раунде { $round } бойцы падают разом. Казна не меняется.
fight-purses = 💰 Награда — { $reward }. Казна: { $winner } — **{ $won }**, { $loser } — **{ $lost }**.
fight-at-mercy = ⚖️ Казна проигравшей стороны пуста, и судьбу бойца решит Цезарь.
fight-plea = ⚖️ { $fighter } лежит на песке с пустой казной и ждёт твоего приговора, Цезарь.

fight-alt = { $first } и { $second }: здоровье по раундам. { $caption }.
fight-caption-round = Раунд { $round }
fight-caption-victory = Победа в раунде { $round }
fight-caption-forfeit = Техническая победа
fight-caption-draw = Ничья
fight-picture-versus = ×
fight-picture-weapon = Оружие
fight-picture-arms = { $kind ->
   *[melee] ближний
    [ranged] дальний
    [magic] магия
} { $power }
fight-picture-bare-hands = Кулаки
fight-picture-unarmed = без оружия
fight-picture-strength = сила { $strength }
fight-picture-round = раунд

## Caesar's verdict

verdict-spare = Помиловать
verdict-kill = Казнить
verdict-spared = Цезарь милостив. { $fighter } получает помилование и может биться снова.
verdict-killed = Цезарь опускает палец. { $fighter } погибает, а оружие, если оно было, возвращается в оружейную.
verdict-revived = Цезарь опускает палец, но в ход идёт запасная жизнь! { $fighter } остаётся в живых, в казне — { $purse }.
verdict-thumb-up = Палец вверх
verdict-thumb-down = Палец вниз
verdict-saved = Запасная жизнь
verdict-not-due = { $fighter } не ждёт приговора. Его выносят, только когда у проигравшего пуста казна.
verdict-given = Этот приговор уже вынесен. Кто ещё ждёт своего, покажет `/arena fighters`.

## Duels

duel = Дуэль
duels = Дуэли
duel-tournament = Турнир дуэлянтов
duel-matches = Дуэли
duels-way-in = Сразись с другим участником: `/arena duel`.
duels-lesson =
    `/arena recruit` — нанять бойца ({ $fighter }), при этом { $points } × сила + здоровье ≤ { $budget }.
    `/arena forge` — выковать оружие (за мощь 5 — { $weapon }), `/arena arm` — вручить его.
    `/arena duel` — вызвать бойца другого участника или потренироваться с бойцом Цезаря.
duel-stances = **Выпад** сильнее **Финта**, Финт сильнее **Блока**, Блок сильнее Выпада.
duel-rules = В каждом раунде вы тайно выбираете приём. { duel-stances } Удачный приём наносит двойной урон, неудачный — половину.
duel-gauntlet = { $host } бросает перчатку.
duel-terms = { $limit ->
    [0] 📜 Победитель забирает **{ $reward }** из казны проигравшего. Лимита раундов нет.
   *[other] 📜 Победитель забирает **{ $reward }** из казны проигравшего. После раунда { $limit } — ничья.
}
duel-already = У тебя уже идёт дуэль в этом канале. Её покажет `/arena board`.

duel-strike = Выпад
duel-feint = Финт
duel-parry = Блок
duel-round-title = Дуэль · Раунд { $round }
duel-opening = Решётки поднимаются, трибуны замирают.
duel-prompt = Выбирай тайно. { duel-stances }
duel-has-chosen = ✅ выбор сделан
duel-nameless = Боец без имени
duel-in-round = **В раунде { $round }**
duel-blow = { $edge ->
    [better] { $fighter } выбирает { $stance } и бьёт на **{ $dealt }** — двойной урон!
    [worse] { $fighter } выбирает { $stance } и бьёт на **{ $dealt }** — вполсилы.
   *[even] { $fighter } выбирает { $stance } и бьёт на **{ $dealt }**.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } затевает хитрость в семь ходов. { $winner } обходится одним.
        [1] { $loser } кричит: «Смотри, птичка!» { $winner } птицами не интересуется.
        [2] { $loser } плетёт кружева. { $winner } напоминает, что против лома нет приёма.
        [3] { $loser } качается влево, качается вправо, а { $winner } ждёт посередине.
        [4] { $loser } семь раз отмеряет. { $winner } сразу переходит ко второй части.
    }
    [feint] { $wording ->
       *[0] { $loser } ставит безупречный блок. { $winner } любуется им со спины.
        [1] { $winner } говорит: «У тебя вся тога белая», и { $loser } проверяет.
        [2] { $loser } ждёт удара с парадного входа, а { $winner } заходит с чёрного.
        [3] { $winner } обещает бить на счёт «три». { $loser } верит, и зря.
        [4] { $winner } вежливо стучит в щит. { $loser } открывает.
    }
    [parry] { $wording ->
       *[0] { $loser } летит вперёд, { $winner } поднимает щит. На звон сбегаются обедать.
        [1] { $winner } уступает дорогу, и { $loser } штурмует стену.
        [2] { $loser } бьёт от всей души, а { $winner } даёт сдачи, до копейки.
        [3] { $winner } просто стоит. Остальное { $loser } делает без посторонней помощи.
        [4] { $loser } замахивается так долго, что { $winner } успевает сходить за щитом.
    }
   *[even] { $wording ->
       *[0] У великих мысли сходятся. У этих тоже.
        [1] Нашла коса на косу.
        [2] Трибуны подозревают, что была репетиция.
        [3] Идея одна на двоих, шишки у каждого свои.
        [4] Из облака пыли доносится взаимное «извините».
    }
}*
duel-resigned = 🏳️ { $quitter } сдаётся. 🏆 { $winner } побеждает!
duel-forfeited = ⏰ { $quitter } пропускает три хода и проигрывает. 🏆 { $winner } побеждает!
duel-both-forfeited = ⏰ { $quitters } получают техническое поражение, так что ничья.
duel-draw-stance = выпадает приём { $stance }

swap-button = Сменить оружие
swap-rule = 🔄 До первого хода можно тайно взять другое своё оружие, если оно свободно. В раунде 1 всё откроется.
swap-question = 🔄 С каким оружием выйдешь на песок? До раунда 1 этого никто не увидит.
swap-menu = Выбери оружие
swap-choice = { $is_held ->
    [yes] Оставить: { $name } ({ $kind }, { $power })
   *[no] { $name } ({ $kind }, { $power })
}
swap-done = { $is_held ->
    [yes] 🔄 Оружие остаётся прежним: { $weapon }.
   *[no] 🔄 Ты возьмёшь в бой оружие { $weapon }, если к раунду 1 оно ещё будет на стойке.
}
swap-revealed = 🔄 Сюрприз! { $fighter } выходит с другим оружием: { $weapon }.
swap-none = У тебя нет свободного оружия на замену. Его выкует `/arena forge`.
swap-gone = Это оружие уже занято. Нажми «Сменить оружие» ещё раз.
swap-too-late = Сменить оружие можно только до первого хода. Бейся тем, что в руках.

duel-no-fighter = Тебе нужен свой свободный боец на этой арене. Его наймёт `/arena recruit`.
duel-which-fighter = Кого из своих бойцов выставишь? Менять бойца и снаряжение нельзя до самого вылета.
duel-pick-fighter = Выбери бойца

## The playground's first screen

arena-try = 🏛️ Призвать легион
arena-try-blurb = Потом устрой бой командой /caesar fight.
