command-giveaway = Разыграть приз по жребию, который может проверить каждый
command-giveaway-start = Начать розыгрыш в этом канале
    .prize = Что разыгрывается
    .duration = Например 10 мин, 2 ч 30 мин или 3 дня; от 10 секунд до 30 дней
    .winners = Сколько победителей; по умолчанию 1
    .role = Роль, без которой нельзя участвовать
    .reward = Награда, которую бот выдаст каждому победителю
command-giveaway-end = Подвести итоги розыгрыша сейчас
    .giveaway = Какого; по умолчанию последнего в этом канале
command-giveaway-reroll = Заменить победителя другим участником
    .giveaway = В каком розыгрыше; по умолчанию в последнем в этом канале
    .winner = Кого заменить; по умолчанию последнего в списке
command-giveaway-edit = Изменить приз или срок идущего розыгрыша
    .giveaway = Какого; по умолчанию последнего в этом канале
    .prize = Что разыгрывается
    .duration = Сколько времени до конца, считая с этой минуты
command-giveaway-cancel = Отменить розыгрыш без победителя
    .giveaway = Какой; по умолчанию последний в этом канале
command-giveaway-list = Показать текущие розыгрыши и розыгрыши за последние 30 дней

giveaway-title = 🎉 Розыгрыш
giveaway-proof = Розыгрыш
giveaway-draw = Участник { $number } из { $of }
giveaway-reward = 🏆 С наградой { $reward }
giveaway-ends = ⏳ { $winners ->
    [1] Победитель определится { $when }.
   *[other] Победители ({ $winners }) определятся { $when }.
} Участие бесплатное.
giveaway-role = 🔒 Для участников с ролью { $role }
giveaway-entrants = 🎟️ Уже участвуют: **{ $count }**
giveaway-host = 🎤 Проводит { $member }
giveaway-enter = Участвовать
giveaway-entered = 🎟️ { $is_new ->
   *[yes] Ты участвуешь под номером **{ $number }**. Удачи!
    [no] Ты уже участвуешь под номером **{ $number }**.
} В протоколе будет указан твой билет: `{ $ticket }`.
giveaway-left = 🚪 Ты больше не участвуешь в этом розыгрыше. Чтобы вернуться, нажми **Участвовать** под его сообщением.
giveaway-turning = 🎡 Колесо крутится… Участников: **{ $count }**
giveaway-winner = 👑 { $member }, номер { $number }
giveaway-drawn = { $winners ->
    [0] Выбрать победителя не удалось. Участников: **{ $count }**
   *[other] 🎟️ Участников: **{ $count }**
}
giveaway-passed-over = ⏭️ Участников, на которых пал жребий, но которые уже не могли победить: **{ $count }**
giveaway-rerolls = 🔁 Замен победителя организатором: **{ $count }**
giveaway-call = 🎉 { $winners } { $count ->
    [1] выигрывает
   *[other] выигрывают
} приз: { $prize }!
giveaway-cancelled = Этот розыгрыш отменён организатором.
giveaway-done = ✅ { $what ->
   *[ended] Приз { $prize } разыгрывается. Смотри в канале { $channel }.
    [rerolled] Приз { $prize } разыгрывается заново. Остаток награды, если она есть, перейдёт новому победителю. Смотри в канале { $channel }.
    [used-up] Приз { $prize } разыгрывается заново. Срок награды вышел, поэтому новый победитель не получит роль. Смотри в канале { $channel }.
    [edited] Розыгрыш приза { $prize } в канале { $channel } изменён.
    [cancelled] Розыгрыш приза { $prize } в канале { $channel } отменён.
}

giveaway-over = Этот розыгрыш окончен.
giveaway-needs-role = Этот розыгрыш — для участников с ролью { $role }.
giveaway-full = Мест нет: в розыгрыше уже { $most ->
    [one] { $most } участник
    [few] { $most } участника
   *[other] { $most } участников
}.
giveaway-too-many = Одновременных розыгрышей на сервере может быть не больше { $most }. Сначала заверши один через `/giveaway end` или `/giveaway cancel`.
giveaway-bad-prize = Опиши приз: от 1 до { $longest ->
    [one] { $longest } символа
    [few] { $longest } символов
   *[other] { $longest } символов
}.
giveaway-short-stock = Награда { $reward } нужна каждому победителю, а в наличии только { $left }. Уменьши число победителей или пополни запас через `/rewards edit`.
giveaway-none = Такого розыгрыша здесь нет. Выбери из подсказок или вызови `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] Розыгрыш { $game } ещё идёт. Подвести итоги сейчас: `/giveaway end`.
   *[no] Розыгрыш { $game } окончен. Выбери из подсказок другой.
}
giveaway-own-entry = Ты участвуешь в этом розыгрыше, поэтому завершить его, изменить срок или заменить победителя можешь только с правом «Управлять сервером». Попроси другого организатора.
giveaway-being-drawn = В этом розыгрыше как раз определяется победитель. Дождись результата и попробуй ещё раз.
giveaway-not-a-winner = { $member } не входит в число победителей. Укажи одного из них.
giveaway-nobody-left = Все участники уже выигрывали, так что выбирать не из кого.
giveaway-nothing-to-edit = Не указано, что менять. Добавь приз или срок.
giveaway-list-title = 🎉 Розыгрыши: { $count }
giveaways = Розыгрыши
giveaway-list-empty = Розыгрышей нет. Начать новый можно через `/giveaway start`.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] закончится { $when }
    [drawn] проведён { $when }
    [cancelled] отменён { $when }
}

## A wheel of names

command-wheel-pick = Пусть колесо выберет один из твоих вариантов, бесплатно
    .names = От 2 до 50, через запятую
pick-title = Колесо выбора
pick-draw = Вариант { $nth } из { $of }
pick-turning = { $member } налегает на колесо. Вариантов на нём: **{ $count }**
pick-won = 🎯 Выбор колеса — { $name }!
pick-again = Убрать и крутить ещё
pick-alt = Колесо остановилось на варианте «{ $name }».
pick-count = Колесу нужно от 2 до { $most ->
    [one] { $most } варианта
    [few] { $most } вариантов
   *[other] { $most } вариантов
}, а тут { $count }. Раздели их запятыми, например `Пицца, Суши, Пельмени`.
pick-bad-name = Вариант { $typed } на колесо не попадёт. { $fault }
pick-not-yours = Это чужое колесо. Своё раскрутит `/wheel pick`.
pick-spun-already = Остаток этого колеса уже крутили. Самое новое — ниже.
