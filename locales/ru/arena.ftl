command-arena = Арена: гладиаторы, оружие и дуэли
command-arena-fighters = Показать здешних бойцов Цезаря и бойцов всех участников
command-arena-armory = Показать здешнее оружие Цезаря и оружие, выкованное участниками
command-arena-rules = Показать правила Цезаря
command-arena-duel = Вызвать бойца другого участника на равных условиях или сразиться с компьютером
    .fighter = Твой боец; по умолчанию твой гладиатор
    .opponent = Какого бойца вызвать; по умолчанию соперником будет компьютер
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
    .kind = Ближний бой усиливает Выпад, дальний — Финт, магия — Блок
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
    .kind = Ближний бой сильнее дальнего, дальний — магии, магия — ближнего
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
arena-tagline = Выходи на дуэль с другим участником или с компьютером.
arena-lesson =
    Твои бойцы и оружие с тобой во всех каналах. `/arena recruit` нанимает ещё одного бойца ({ $fighter }), при этом { $points } × сила + здоровье ≤ { $budget }. `/arena forge` куёт оружие (за мощь 5 — { $weapon }), а `/arena arm` вручает его.

    В каждом канале есть и бойцы Цезаря, а сам Цезарь — это организаторы: `/caesar legion` приводит бойцов, `/caesar fight` устраивает бой, а `/caesar show` — бой со ставками для всех.

    { arena-combat }
arena-combat =
    В боях Цезаря удар — это сила + мощь оружия (у голых рук она равна 1). Преимущество удваивает его:
    🗡️ ближний бой сильнее дальнего
    🏹 дальний бой сильнее магии
    🔮 магия сильнее ближнего боя
    👊 любое оружие сильнее голых рук

    Казна есть только у бойцов Цезаря. Кто проиграет и останется с пустой казной, ждёт приговора Цезаря.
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
herald-recruited = { $fighter } выходит на арену без оружия: сила { $strength }, здоровье { $health }.
herald-forged = Кузнецы сдают работу: **{ $weapon }**.
herald-paid = Уплачено: { $coins }.
herald-refunded = Тебе за это достаётся { $coins }.
herald-owner = Владелец — { $owner }.
herald-dismissed = { $fighter } навсегда покидает арену.
herald-armed = { $fighter } получает оружие: **{ $weapon }**.
herald-disarmed = { $fighter } теперь без оружия, а { $weapon } снова в оружейной.
herald-destroyed = Отправлено в переплавку: { $weapon }.
herald-left-unarmed = { $fighter } остаётся без оружия.
herald-weapon-stays = Оружие { $weapon } остаётся в оружейной.
herald-weapon-returns = Оружие { $weapon } возвращается в оружейную.
herald-legion = На арену вступает легион: { $names }.
herald-legion-present = Легион уже здесь, до последнего клинка.

herald-next-equip = { $forge } выкует оружие, а { $arm } вручит его.
herald-next-arm = { $arm } вложит оружие в руку бойца.
herald-next-recruit = { $recruit } найдёт замену.
herald-next-forge = { $forge } выкует новое.
herald-next-fight = `/caesar fight` откроет игры.
herald-next-duel = `/arena duel` бросит вызов.
herald-next-legion = Попробуй `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Точно, Цезарь?
removal-question = { $name } навсегда исчезнет из всех каналов, а ведь это собственность участника ({ $owner }). Уровень и звёзды владельца сохранятся, но возмещения не будет.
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
copy-brings-nothing = На этой арене у Цезаря нет ни бойцов, ни оружия, так что взамен ничего не появится.
copy-onto-itself = Это та же самая арена: у ветки и её канала она общая. Выбери другой канал.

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
}. Сначала отпусти кого-нибудь: `/arena retire`.
weapon-owns-too-many = У участника может быть максимум { $most ->
    [one] { $most } единица
    [few] { $most } единицы
   *[other] { $most } единиц
} выкованного оружия. Сначала переплавь что-нибудь: `/arena destroy`.
arena-not-yours = { $name } — не твоя собственность. Выбери своё или обзаведись им через `/arena recruit` или `forge`.
fighter-over-budget = Такой боец стоит { $cost ->
    [one] { $cost } очко
    [few] { $cost } очка
   *[other] { $cost } очков
}, а можно не больше { $budget }: { $points } × сила + здоровье. Попробуй силу 10 и здоровье 200.
fighter-is-engaged = { $fighter } участвует в вызове, дуэли, турнире или шоу. Попробуй снова, когда всё закончится.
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

fight-alt = { $first } и { $second }: их оружие и здоровье. { $caption }.
fight-caption-round = Раунд { $round }
fight-caption-victory = Победа в раунде { $round }
fight-caption-forfeit = Техническая победа
fight-caption-draw = Ничья
fight-picture-versus = ×

## Caesar's verdict

verdict-spare = Помиловать
verdict-kill = Казнить
verdict-spared = Цезарь милостив. { $fighter } получает помилование и может биться снова.
verdict-killed = Цезарь опускает палец. { $fighter } погибает, а оружие, если оно было, возвращается в оружейную.
verdict-thumb-up = Палец вверх
verdict-thumb-down = Палец вниз
verdict-not-due = { $fighter } не ждёт приговора. Его выносят, только когда у проигравшего пуста казна.
verdict-given = Этот приговор уже вынесен. Кто ещё ждёт своего, покажет `/arena fighters`.

## Duels

duel = Дуэль
duels = Дуэли
duel-tournament = Турнир дуэлянтов
duel-matches = Дуэли
duels-way-in = Сразись с другим участником: `/arena duel`.
duels-lesson =
    `/arena duel` вызывает бойца другого участника, а если не указать соперника — компьютер.
    Дуэли идут на равных: уровни не учитываются, а мощь любого оружия равна { $power }. Оружие ближнего боя добавляет { $percent }% к Выпаду, дальнего — к Финту, а магия — к Блоку.
    С собой ты берёшь два навыка. Выбери их командой `/arena skills`.
duel-stances = **Выпад** сильнее **Финта**, Финт сильнее **Блока**, Блок сильнее Выпада.
duel-rules = В каждом раунде вы тайно выбираете приём. { duel-stances } Удачный приём наносит двойной урон, неудачный — половину.
duel-gauntlet = { $host } бросает перчатку.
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


duel-no-fighter = Тебе нужен свой боец. Первого даст `/fight`, а других можно нанять через `/arena recruit`.
duel-which-fighter = Кого из своих бойцов выставишь?
duel-pick-fighter = Выбери бойца

## The playground's first screen

arena-try = 🏛️ Призвать легион
arena-try-blurb = Потом устрой бой командой /caesar fight.
