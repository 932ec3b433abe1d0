command-arena = Арена: гладиаторы, оружие и дуэли
command-arena-fighters = Показать здешних бойцов Цезаря и бойцов всех участников
command-arena-armory = Показать здешнее оружие Цезаря и оружие, выкованное участниками
command-arena-rules = Показать правила Цезаря
command-arena-duel = Вызвать бойца другого участника на равных условиях или сразиться с компьютером
    .fighter = Твой боец; по умолчанию твой гладиатор
    .opponent = Какого бойца вызвать; по умолчанию соперником будет компьютер
    .stake = Сколько монет ставит каждый владелец; все ставки получает победитель
command-arena-board = Снова показать твою дуэль в этом канале
command-arena-recruit = Купить ещё одного бойца за 250 монет. Например: сила 10 и здоровье 200 или 15 и 150
    .name = До 32 символов
    .strength = Чем больше сила, тем больше урон
    .health = Сколько урона боец выдержит
command-arena-retire = Навсегда убрать одного из своих бойцов
    .fighter = Какого бойца
command-arena-forge = Создать своё оружие. Мощь 1 стоит 70 монет, мощь 5 — 550, а мощь 10 — 2050
    .name = До 32 символов
    .kind = Ближний бой усиливает Выпад, дальний — Финт, магия — Блок
    .power = Чем больше мощь, тем больше урон
command-arena-arm = Вручить оружие бойцу
    .weapon = Какое оружие
    .fighter = Кому
command-arena-disarm = Вернуть оружие бойца в оружейную
    .fighter = Чьё
command-arena-destroy = Переплавить оружие
    .weapon = Какое оружие

command-caesar = Управлять ареной этого канала
command-caesar-fight = Сразу начать бой между двумя бойцами
    .first = Один боец
    .second = Его соперник
command-caesar-legion = Добавить трёх готовых бойцов с оружием: Warrior, Ranger и Mage
command-caesar-recruit = Добавить бойца Цезаря
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Убрать бойца
    .fighter = Кого
command-caesar-forge = Добавить оружие Цезаря
    .name = { command-arena-forge.name }
    .kind = Ближний бой сильнее дальнего, дальний — магии, магия — ближнего
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Изменить правила арены этого канала
    .reward = Сколько переходит из казны проигравшего бойца в казну победителя
    .armed = Выключи, чтобы бились голыми руками
    .rounds = После скольких раундов объявляется ничья; 0 — без ограничения
command-caesar-verdict = Помиловать или казнить бойца с пустой казной
    .fighter = Кто ждёт приговора
    .verdict = Палец вверх или палец вниз
command-caesar-copy = Скопировать бойцов, оружие и правила Цезаря в другой канал
    .to = В какой канал

arena = Арена
arena-short = Арена
arena-tagline = Выходи на дуэль с другим участником или с компьютером.
arena-lesson =
    Твои бойцы и оружие с тобой во всех каналах. `/arena recruit` покупает ещё одного бойца, его цена — { $fighter }. Выбери обычного (сила 10, здоровье 200), сильного (15 и 150) или живучего (6 и 240). `/arena forge` создаёт оружие (цена за мощь 5 — { $weapon }), а `/arena arm` даёт его бойцу.

    В каждом канале есть и бойцы Цезаря, они не принадлежат участникам. За Цезаря играют организаторы: `/caesar legion` добавляет его бойцов, `/caesar fight` начинает бой между двумя, а `/caesar show` — бой, на который все могут делать ставки.

    { arena-combat }
arena-combat =
    В боях Цезаря урон бойца — это его сила плюс мощь его оружия. Мощь голых рук равна 1. Оружие, которое сильнее, наносит двойной урон:
    🗡️ ближний бой сильнее дальнего
    🏹 дальний бой сильнее магии
    🔮 магия сильнее ближнего боя
    👊 любое оружие сильнее голых рук

    У каждого бойца Цезаря есть казна. Это его очки, а не деньги участников. Если казна проигравшего пуста, Цезарь решает, оставить ли его в живых.
arena-way-in = В эту таблицу попадают бойцы Цезаря. Организатор приводит их командой `/caesar legion`.
arena-score = **{ $wins }** { $wins ->
    [one] победа
    [few] победы
   *[other] побед
} · казна { $purse }
arena-reason-recruit = наём бойца
arena-reason-forge = ковка оружия
arena-reason-melt = переплавка оружия
arena-reason-revival = спасение бойца

## Lists

arena-button-fighters = Бойцы
arena-button-armory = Оружейная
arena-button-rules = Правила
arena-fighters-title = 🤺 Бойцы
arena-fighters-empty = Здесь пока нет бойцов. `/fight` даст тебе одного бесплатно. Организатор может добавить трёх командой `/caesar legion`.
arena-armory-title = 🗡️ Оружейная
arena-armory-empty = Здесь пока нет оружия. Создай своё командой `/arena forge`.
arena-owned-by = владеет { $owner }
arena-owned-by-house = владеет Цезарь

fighter-build = сила { $strength } · здоровье { $health }
fighter-purse = казна { $purse }
fighter-unarmed = 👊 без оружия
fighter-condemned = ⚖️ **ждёт решения Цезаря**
fighter-engaged = ⚔️ на дуэли или в шоу

weapon-kind = { $kind ->
   *[melee] ближний бой
    [ranged] дальний бой
    [magic] магия
}
weapon-described = { $name } ({ $kind }, мощь { $power })
weapon-listed = { $name } · { $kind } · мощь { $power }
weapon-held = держит { $fighter }
weapon-on-rack = не используется

arena-rules-title = 📜 Правила Цезаря
arena-rules-changed = 📜 Правила изменены
arena-decree =
    💰 Награда — **{ $reward }**: она переходит из казны проигравшего бойца Цезаря в казну победителя
    { $armed ->
       *[yes] ⚔️ Бои идут **с оружием**
        [no] ⚔️ Бои идут **без оружия**
    }
    { $limit ->
        [0] ⏱️ Лимит раундов: **нет**
       *[other] ⏱️ Лимит раундов: **{ $limit }, затем ничья**
    }

## The herald

herald-title = 🏛️ Новости арены
herald-title-caesar = 🏛️ Исполнено, Цезарь
herald-recruited = { $fighter } выходит на арену без оружия: сила { $strength }, здоровье { $health }.
herald-forged = Новое оружие готово: **{ $weapon }**.
herald-paid = Потрачено: { $coins }.
herald-refunded = Тебе за это достаётся { $coins }.
herald-owner = Владелец — { $owner }.
herald-dismissed = { $fighter } навсегда покидает арену.
herald-armed = { $fighter } получает оружие: **{ $weapon }**.
herald-disarmed = { $fighter } теперь без оружия, а { $weapon } снова в оружейной.
herald-destroyed = Отправлено в переплавку: { $weapon }.
herald-left-unarmed = { $fighter } остаётся без оружия.
herald-weapon-stays = Оружие { $weapon } остаётся в оружейной.
herald-weapon-returns = Оружие { $weapon } возвращается в оружейную.
herald-legion = Добавлены: { $names }.
herald-legion-present = Эти бойцы и их оружие уже здесь.

herald-next-equip = { $forge } создаст оружие, а { $arm } даст его бойцу.
herald-next-arm = { $arm } даст оружие бойцу.
herald-next-recruit = { $recruit } добавит нового бойца.
herald-next-forge = { $forge } создаст новое оружие.
herald-next-fight = `/caesar fight` начнёт бой.
herald-next-duel = `/arena duel` начнёт дуэль.
herald-next-legion = Попробуй `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Точно, Цезарь?
removal-question = { $name } навсегда исчезнет из всех каналов, а ведь это собственность участника ({ $owner }). Уровень и звёзды владельца сохранятся, но монеты ему не вернутся.
copy-question-title = 🏛️ Заменить ту арену?
copy-question = В канале { $channel } есть своя арена, Цезарь. Копия заменит там твоих бойцов, оружие и правила. Имущество участников останется у них.
copy-done-title = 🏛️ Арена скопирована
copy-done = Твои правила, { $fighters ->
    [one] { $fighters } боец
    [few] { $fighters } бойца
   *[other] { $fighters } бойцов
} и { $weapons ->
    [one] { $weapons } единица
    [few] { $weapons } единицы
   *[other] { $weapons } единиц
} оружия теперь есть и в канале { $channel }. Дальше эти арены не зависят друг от друга.
copy-losses = Там будут удалены: { $names }.
copy-brings-nothing = На этой арене у Цезаря нет ни бойцов, ни оружия, так что взамен ничего не появится.
copy-onto-itself = Это та же самая арена, потому что ветка использует арену своего канала. Выбери другой канал.

## Refusals

fighter-not-found = { $case ->
    [several] Под { $typed } подходит несколько бойцов: { $names }. Введи имя точно.
    [near] Бойца по имени { $typed } здесь нет. Похожие: { $names }.
   *[none] Бойца по имени { $typed } здесь нет. Сначала найми кого-нибудь.
}
weapon-not-found = { $case ->
    [several] Под { $typed } подходит разное оружие: { $names }. Введи название точно.
    [near] Оружия с названием { $typed } здесь нет. Похожее: { $names }.
   *[none] Оружия с названием { $typed } здесь нет. Сначала выкуй что-нибудь.
}
weapon-gone = Этого оружия больше нет. Всё, что у тебя осталось, покажет кнопка «Снаряжение» в `/fight`.
arena-other-owner = У этого оружия и этого бойца разные владельцы. Боец может держать только оружие своего владельца.
arena-not-the-houses = { $fighter } принадлежит участнику, а здесь нужен боец Цезаря. `/caesar legion` приведёт троих.
fighter-gone = Этого бойца на арене больше нет. Кто есть, покажет `/arena fighters`.
fighter-name-taken = Боец по имени { $name } уже есть. Выбери другое имя.
weapon-name-taken = Оружие с названием { $name } уже есть. Выбери другое название.
arena-full-of-fighters = Бойцов на арене может быть не больше { $most }. Сначала Цезарь должен освободить место.
arena-full-of-weapons = Оружейная вмещает максимум { $most ->
    [one] { $most } единицу
    [few] { $most } единицы
   *[other] { $most } единиц
} оружия. Сначала Цезарь должен освободить место.
fighter-owns-too-many = У участника может быть максимум { $most ->
    [one] { $most } боец
    [few] { $most } бойца
   *[other] { $most } бойцов
}. Сначала убери одного: `/arena retire`.
weapon-owns-too-many = У участника может быть максимум { $most ->
    [one] { $most } единица
    [few] { $most } единицы
   *[other] { $most } единиц
} выкованного оружия. Сначала переплавь что-нибудь: `/arena destroy`.
arena-not-yours = { $name } тебе не принадлежит. Выбери что-то своё. Купить бойца можно через `/arena recruit`, а оружие — через `/arena forge`.
fighter-over-budget = Такой боец был бы слишком сильным. Попробуй силу 10 и здоровье 200, силу 15 и здоровье 150 или силу 6 и здоровье 240.
fighter-is-engaged = { $fighter } участвует в вызове, дуэли, турнире или шоу. Попробуй снова, когда всё закончится.
fighter-is-condemned = { $fighter } не может биться, пока организатор не выберет в `/caesar verdict`, помиловать или казнить. Через сутки боец снова свободен.
fighter-is-unarmed = { $fighter } и так без оружия.
fighter-against-itself = Биться с собой нельзя. Выбери двух разных бойцов.

## A fight

fight-title = ⚔️ Бой для Цезаря
fight-bare-hands = 👊 голые руки
fight-a-weapon = оружие
fight-advantage = **двойной урон**
fight-round = **Раунд { $round }** · { $first } бьёт на { $dealt }, { $second } — на { $taken }
fight-health = Осталось здоровья: { $first } — { $left }, { $second } — { $right }
fight-rounds-skipped = *…ещё { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[other] { $rounds } раундов
} в том же духе…*
fight-won = 🏆 { $winner } побеждает в раунде { $round }!
fight-both-stand = 🤝 Ничья: после раунда { $round } оба бойца ещё на ногах.
fight-both-fall = 🤝 Ничья: в раунде { $round } падают оба бойца.
fight-purses = 💰 Награду ({ $reward }) получает боец, а не участник. Теперь в казне у бойцов: { $winner } — **{ $won }**, { $loser } — **{ $lost }**.
fight-at-mercy = ⚖️ Казна проигравшего бойца пуста, поэтому организатор решит, оставить ли его в живых.
fight-plea = ⚖️ { $fighter } проигрывает и остаётся с пустой казной. Цезарь, помиловать или казнить?

fight-alt = Сражаются { $first } и { $second }. Их здоровье: { $left } и { $right }. { $caption }.
fight-caption-round = Раунд { $round }
fight-caption-victory = Победа в раунде { $round }
fight-caption-forfeit = Соперник сдаётся
fight-caption-draw = Ничья
fight-picture-versus = ×

## Caesar's verdict

verdict-spare = Помиловать
verdict-kill = Казнить
verdict-spared = Цезарь милостив. { $fighter } получает помилование и может биться снова.
verdict-killed = Цезарь опускает палец. { $fighter } погибает, а оружие, если оно было, возвращается в оружейную.
verdict-thumb-up = Палец вверх
verdict-thumb-down = Палец вниз
verdict-not-due = { $fighter } не ждёт решения. Цезарь решает, только когда у проигравшего бойца пустая казна.
verdict-given = Это уже решено. Кто ещё ждёт решения, покажет `/arena fighters`.

## Duels

duel = Дуэль
duels = Дуэли
duel-tournament = Турнир дуэлянтов
duel-matches = Дуэли
duels-way-in = Сразись с другим участником: `/arena duel`.
duels-lesson =
    `/arena duel` вызывает бойца другого участника. Если не указать соперника, с тобой сразится компьютер.
    Дуэли идут на равных: уровни не учитываются, а мощь любого оружия равна { $power }. Оружие ближнего боя добавляет { $percent }% к Выпаду, дальнего — к Финту, а магия — к Блоку.
    С собой ты берёшь два навыка. Выбери их командой `/arena skills`.
duel-stances = **Выпад** сильнее **Финта**, Финт сильнее **Блока**, Блок сильнее Выпада.
duel-rules = В каждом раунде вы тайно выбираете приём. { duel-stances } Удачный приём наносит двойной урон, неудачный — половину.
duel-gauntlet = { $host } хочет сразиться на дуэли.
duel-terms = { $limit ->
    [0] 📜 Лимита раундов нет.
   *[other] 📜 После раунда { $limit } объявляется ничья.
}
duel-already = У тебя уже идёт дуэль в этом канале. Её покажет `/arena board`.

duel-strike = Выпад
duel-feint = Финт
duel-parry = Блок
duel-round-title = Дуэль · Раунд { $round }
duel-opening = Решётки поднимаются, трибуны замирают.
duel-is-even = Дуэли идут на равных: уровни не учитываются, мощь любого оружия равна { $power }, а с собой ты берёшь два своих навыка из `/arena skills`.
duel-prompt = Выбирай тайно. { duel-stances }
duel-has-chosen = ✅ выбор сделан
duel-nameless = Боец без имени
duel-trainer = Тренер
duel-in-round = **В раунде { $round }**
duel-blow = { $edge ->
    [better] { $fighter } выбирает { $stance } и бьёт на **{ $dealt }**, это двойной урон!
    [worse] { $fighter } выбирает { $stance } и бьёт на **{ $dealt }**, это половина урона.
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
duel-both-forfeited = ⏰ { $quitters } пропускают по три хода, поэтому объявляется ничья.
duel-draw-stance = случайный приём — { $stance }


duel-no-fighter = Тебе нужен свой боец. Первого даст `/fight`, а других можно нанять через `/arena recruit`.
duel-which-fighter = Кого из своих бойцов выставишь?
duel-pick-fighter = Выбери бойца

## The playground's first screen

arena-try = 🏛️ Призвать легион
arena-try-blurb = Потом устрой бой командой /caesar fight.
