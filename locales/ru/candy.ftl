command-candy = Ловцы конфет: добывай конфеты и не попадайся Громиле
command-candy-party = Открыть лобби, где играют все; пустые места займут компьютеры
    .rounds = Сколько раундов; по умолчанию 6
    .stake = Сколько монет ставит каждый; все ставки получает победитель
command-candy-host = Назвать игроков и вести игру, объявляя события
    .players = Например: Колобок 5, Баба Яга 4. Не указывай, чтобы открыть форму
command-candy-gold = Золотая жила: один игрок получает конфеты
    .player = Кому повезло
    .amount = Сколько конфет
command-candy-rain = Конфетный дождь: все получают по 2
command-candy-theft = Грабёж: лидер и каждый второй игрок после него теряют половину конфет
command-candy-tough-luck = Невезуха: лидер отдаёт всем остальным по 1
command-candy-end = Завершить игру с ведущим и объявить победителя
command-candy-undo = Отменить последнее событие в игре с ведущим
command-candy-leave = Уйти с вечеринки или из лобби битвы в этом канале
command-candy-board = Снова показать конфетную игру этого канала

candy = Ловцы конфет
candy-no-game = В этом канале нет конфетной игры. Начни её: `/candy royale`, `/candy party` или `/candy host`.
candy-not-hosted = В конфетной игре этого канала события выпадают сами. Её покажет `/candy board`.

## The events, and the standings

candy-event = { $event ->
   *[gold] Золотая жила
    [rain] Конфетный дождь
    [theft] Грабёж
    [tough-luck] Невезуха
}
candy-event-told = **{ $event }!** { $story }
candy-gold = { $player } находит { $amount ->
    [one] { $amount } конфету
    [few] { $amount } конфеты
   *[other] { $amount } конфет
}.
candy-rain = С неба падают конфеты, и все получают по { $rain }.
candy-theft = Громила отнимает половину конфет у этих игроков: { $players }.
candy-theft-foiled = Щиты останавливают Громилу, и он ничего не отнимает.
candy-tough-luck = { $leader } отдаёт каждому игроку по одной конфете, начиная с последнего места.
candy-tough-luck-shielded = { $leader } прячется за щитом и ни с кем не делится.
candy-tough-luck-alone = Лидер озирается, но делиться не с кем.
candy-drop-out = { $count ->
    [1] 💀 { $players } выбывает.
   *[other] 💀 { $players } выбывают.
}
candy-won = { $count ->
    [1] 👑 { $winners } побеждает, в запасе { $candy ->
        [one] { $candy } конфета
        [few] { $candy } конфеты
       *[other] { $candy } конфет
    }! Родной дистрикт ликует.
   *[other] 👑 { $winners } делят победу, у каждого { $candy ->
        [one] { $candy } конфета
        [few] { $candy } конфеты
       *[other] { $candy } конфет
    }!
}
candy-no-winner = Арена пуста. Всё досталось Громиле, победителя нет.

candy-alt = Диаграмма конфет: { $bars }.
candy-final-caption = Итоги
candy-picture-empty = Конфет ни у кого не осталось
candy-picture-out = вне игры

## The hosted game

hosted-topic = Ловцы конфет с ведущим
hosted-starter = Вести игру
hosted-tagline = Ты называешь игроков и объявляешь события.
hosted-lesson =
    Ты называешь игроков и объявляешь события: `/candy host players: Колобок 5, Баба Яга 4`.

    💰 **Золотая жила** — один игрок получает, сколько скажешь
    🌧️ **Конфетный дождь** — все получают по { $rain }
    👹 **Грабёж** — Громила отнимает половину у лидера и у каждого второго игрока после него
    🍀 **Невезуха** — лидер отдаёт всем по 1

    Кто остаётся без конфет, выбывает. Кнопка ↩️ отменяет последнее событие. Кнопка 🏁 завершает игру, и побеждает тот, у кого больше конфет.
hosted-opening = Дистрикты смотрят, Громила рыщет.
hosted-caption = Охота начинается
hosted-prompt = Следующее событие выбирает { $host }.
hosted-finish = Завершить
hosted-undo = Отменить
hosted-undone = ↩️ Последнее событие отменено.
hosted-nothing-to-undo = Отменять нечего. Отменить можно только последнее событие и только один раз.
hosted-no-leaving = В эту игру играет только ведущий, поэтому выходить неоткуда. Завершить её можно командой `/candy end`.
candy-left = 🚪 Ты выходишь из игры «{ $game }». { $is_forfeit ->
    [yes] Это считается поражением, и ты теряешь ставку, если она была.
   *[no] Ставка, если она была, вернулась в кошелёк.
}
hosted-stopped = Игра остановлена, победителя нет.
hosted-not-ranked = Эта игра не попадёт в таблицу лидеров: для этого нужны два игрока и одно событие.
hosted-again = Провести ещё
hosted-throw-party = Устроить вечеринку

hosted-leaderboard = Ловцы с ведущим
hosted-way-in = Заверши игру `/candy host`, где есть два игрока и хотя бы одно событие.
hosted-score = **{ $wins }** { $wins ->
    [one] победа
    [few] победы
   *[other] побед
} · рекорд — { $candy ->
    [one] { $candy } конфета
    [few] { $candy } конфеты
   *[other] { $candy } конфет
}

roster-form-title = Кто выходит на арену?
roster-form-label = В каждой строке игрок и число конфет
roster-form-example =
    Колобок 5
    Баба Яга 4
    Илья Муромец
roster-empty = Список пуст. Назови от 1 до { $most ->
    [one] { $most } игрока
    [few] { $most } игроков
   *[other] { $most } игроков
}, например `Колобок 5, Баба Яга 4`.
roster-too-many = Игроков больше { $most }. Убери лишних.
roster-ambiguous = Запись { $entry } можно понять по-разному. Раздели игроков запятыми, например `Колобок 5, Баба Яга 4`. Если имя кончается числом, поставь двоеточие: `Агент 47: 5`.
roster-bad-candy = В записи { $entry } число конфет должно быть целым, от 1 до { $most }.
roster-repeated = Запись { $entry } встречается в списке дважды. Дай каждому игроку своё имя. Если оно кончается числом, поставь двоеточие: `Игрок 1: 10, Игрок 2: 10`.
roster-bad-name = { $fault ->
    [empty] В записи { $entry } пустое имя: введи от 1 до { $longest ->
        [one] { $longest } символа
        [few] { $longest } символов
       *[other] { $longest } символов
    }.
    [long] В записи { $entry } слишком длинное имя: уложись в { $longest ->
        [one] { $longest } символ
        [few] { $longest } символа
       *[other] { $longest } символов
    }.
    [control] В записи { $entry } есть скрытый символ. Введи имя заново вручную.
   *[invisible] В записи { $entry } невидимое имя: добавь хотя бы один видимый символ.
}

gold-form-title = Золотая жила
gold-form-player = Кому повезло?
gold-form-amount = Сколько конфет?
gold-bad-amount =
    Нужно целое число от 1 до { $most }.
gold-no-player =
    { $case ->
        [several] Под { $typed } подходит несколько игроков: { $names }. Введи имя точно.
        [near] Игрока по имени { $typed } здесь нет. Похожие: { $names }.
       *[none] Игрока по имени { $typed } здесь нет.
    }

## The party

party = Конфетная вечеринка
party-tagline = Перехитри друзей и Громилу.
party-way-in = Сыграй с другими участниками: `/candy party`.
party-lesson = `/candy party` открывает лобби на { $seats ->
    [one] { $seats } место
    [few] { $seats } места
   *[other] { $seats } мест
}. Не с кем играть? Придут компьютеры.
party-summary = На старте у тебя { $candy ->
    [one] { $candy } конфета
    [few] { $candy } конфеты
   *[other] { $candy } конфет
}. Побеждает тот, у кого в конце их больше всех. В каждом раунде ты видишь, какое событие впереди, и тайно выбираешь ход:
party-invitation = { $host } зовёт тебя на охоту за конфетами: **{ $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[other] { $rounds } раундов
}**.
party-computers-fill = Компьютеры добавятся, пока игроков не станет { $full }.
party-needs-two = Нужно хотя бы 2 участника.
party-computer = { $number ->
   *[0] Компьютер
    [1] Ирискобот
    [2] Халвабот
    [3] Мятобот
    [4] Зефиробот
    [5] Вафлебот
}

party-choice = { $choice ->
   *[forage] Собирать
    [dig] Копать
    [swipe] Стащить
    [guard] Сторожить
    [shield] Щит
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain }, если повезёт (1 шанс из { $odds })
party-swipe-effect = забрать { $gain } у игрока на место выше (лидер берёт у второго)
party-guard-effect = +{ $gain }, а тот, кто крадёт у тебя, отдаёт тебе { $fine }
party-shield-effect = потратить щит и ничего не потерять (раз за игру)

party-opening = Ворота открыты. Дистрикты смотрят, Громила рыщет.
party-round = Раунд { $round } из { $rounds }
party-district = Дистрикт { $district }
party-coming = В конце раунда — { $event }
party-forecast-gold = Кому-то повезёт найти от 1 до { $most ->
    [one] { $most } конфеты
    [few] { $most } конфет
   *[other] { $most } конфет
}.
party-forecast-rain = Все получат конфеты, по { $rain }. Быть лидером безопасно.
party-forecast-theft = Громила отнимет половину у лидера и у каждого второго игрока после него. Места 2, 4 и 6 безопасны.
party-forecast-tough-luck = Лидер отдаст каждому игроку по 1 конфете. Лучше быть на втором месте.
party-your-move = Твой ход
party-prompt = Выбирай тайно. Передумать можно, пока не выберут все.

party-in-round = **В раунде { $round }**
party-foraged = 🌿 { $players } — на сборе конфет{ $wording ->
   *[0] {"."}
    [1] {" "}в мармеладном малиннике.
    [2] : быстро поднятое упавшим не считается.
    [3] , с лукошком и без спешки.
    [4] , пока белка отвернулась.
}
party-dug-candy = ⛏️ { $players }: в яме { $gain ->
    [one] { $gain } конфета
    [few] { $gain } конфеты
   *[other] { $gain } конфет
}{ $wording ->
   *[0] {"."}
    [1] , и земли на них совсем чуть-чуть.
    [2] {" "}и возмущённый крот.
    [3] {" "}из пиратской заначки.
    [4] . Разговоров теперь на неделю.
}
party-dug-dirt = ⛏️ { $players }: в яме одна земля{ $wording ->
   *[0] {"."}
    [1] , даже на вкус.
    [2] , зато можно сажать картошку.
    [3] {" "}да старый валенок.
    [4] , а под ней ещё земля.
}
party-guarded = 💂 { $players } — на страже{ $wording ->
   *[0] {"."}
    [1] , и вон тот куст под подозрением.
    [2] , с остро заточенным леденцом.
    [3] , и это не храп, а сигнализация.
    [4] , в тулупе и с колотушкой.
}
party-shielded = 🛡️ { $players } — за щитом{ $wording ->
   *[0] {"."}
    [1] {" "}из прошлогоднего пряника.
    [2] , и оттуда слышен хруст.
    [3] , который утром был крышкой от кастрюли.
    [4] {" "}с надписью «Я в домике».
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } лезет в чужой карман, но { $victim } ничего не теряет.
   *[other] 🦝 { $thief } { $wording ->
       *[0] лезет в чужой карман
        [1] лезет обниматься
        [2] берёт «только посмотреть»
        [3] закидывает удочку
        [4] проходит мимо, невинно насвистывая
    }, и { $victim } теряет { $taken ->
        [one] { $taken } конфету
        [few] { $taken } конфеты
       *[other] { $taken } конфет
    }.
}
party-caught = 🚨 { $guard } не дремлет: { $thief } попадается{ $wording ->
   *[0] {""}
    [1] {" "}с рукой в чужом мешке
    [2] {" "}в костюме куста
    [3] , валит всё на кота
    [4] {" "}из-за одного громкого фантика
} и платит { $paid }.
party-more-swipes = 🦝 Других попыток стащить конфеты: { $more }.
party-forfeited = ⏰ Вне игры с раунда { $round } за { $misses ->
    [one] { $misses } пропущенный раунд
    [few] { $misses } пропущенных раунда
   *[other] { $misses } пропущенных раундов
} подряд: { $players }.
party-round-closed = 🍬 Раунд { $round } завершён. Вечеринка продолжается ниже. 👇
party-left = { $count ->
    [1] 🚪 { $players } уходит с вечеринки.
   *[other] 🚪 { $players } уходят с вечеринки.
}
party-more-players = …и ещё { $more }.
party-chosen = ✅ Выбор сделан: { $chosen } из { $players }.
party-peek = { $is_over ->
    [yes] Все игроки
   *[no] Мой выбор
}
party-own-choice = { $choice ->
    [none] В раунде { $round } твой выбор ещё не сделан.
    [out] Ты вне игры.
   *[other] Твой выбор в раунде { $round } — **{ party-choice }**. Передумать можно, пока не выберут все.
}
party-reckoning = Итоговый счёт

party-eliminated = Ты вне игры. Оставайся смотреть и приходи в следующую.
party-shield-used = В этой игре твой щит уже использован. Выбери другой ход.
party-reason-shield = защита на вечеринке

party-draw-event = событие — { $event }
party-draw-dig = { $pays ->
    [yes] в яме конфеты
   *[no] в яме одна земля
}
party-draw-gold-player = золотую жилу находит { $place }-е место
party-draw-gold-amount = в золотой жиле { $candy ->
    [one] { $candy } конфета
    [few] { $candy } конфеты
   *[other] { $candy } конфет
}

## The playground's first screen

party-try = 🎉 Устроить вечеринку
party-try-blurb = Нажми «Начать», и к тебе придут три компьютера.
hosted-try = 🍬 Вести Ловцов конфет
hosted-try-blurb = События объявляешь ты.
