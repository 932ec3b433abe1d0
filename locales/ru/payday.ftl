command-payday = Получка: закончи месяц богаче соперника
command-payday-start = Вызвать участника, открыть место или сыграть с компьютером
    .opponent = Кого вызвать; не указывай, чтобы открыть место или сыграть с компьютером
    .stake = Сколько монет каждый кладёт в банк
command-payday-party = Получка на всех: от 2 до 6 игроков, кто беднее — выбирает кубик раньше
    .stake = Сколько монет каждый кладёт в банк
command-payday-roll = Бросить кубик в твоей игре в этом канале
command-payday-pass = Остаться на месте в этот ход
command-payday-board = Снова показать твою игру в этом канале
command-payday-resign = Сдаться в твоей игре в этом канале

command-squares = Свои клетки Получки для этого канала
command-squares-show = Показать клетки и средний доход на поле
command-squares-set = Добавить вид клетки или заменить вид с той же буквой
    .letter = Одна буква, которая обозначает клетку на поле
    .name = Например: Шашлыки на даче
    .money = Сколько она приносит, а с минусом — отнимает
    .count = Её доля среди 24 клеток по сравнению с долями других видов
    .story = Строчка для того, кто на неё попадёт
command-squares-remove = Убрать вид клетки с поля
    .letter = Его буква
command-squares-reset = Вернуть обычные клетки

payday = Получка
payday-tournament = Турнир по Получке
payday-tagline = Закончи месяц богаче соперника.
payday-way-in = Сыграй с другим участником: `/payday start`.
payday-summary = На старте у каждого { $money }. В свой ход жми **Бросить** и получай, что выпадет, или **Пас** ({ $passes ->
    [one] { $passes } раз
    [few] { $passes } раза
   *[other] { $passes } раз
} за игру). Когда кто-то пройдёт последнюю клетку, побеждает тот, кто богаче.
payday-challenge = { $host } предлагает дотянуть до конца месяца. { $rival }, примешь вызов?

## The board

payday-dollars = { $money } $
payday-square = { $square ->
   *[payday] Получка
    [gift] От бабушки
    [lottery] Лотерея
    [bill] Квитанция
    [dog] Корм псу
    [wreck] Авария
}
payday-passes-left = { $passes ->
    [one] { $passes } пас
    [few] { $passes } паса
   *[other] { $passes } пасов
} в запасе
payday-roll = Бросить
payday-pass = Пас
payday-no-passes = Пасы кончились, придётся бросать.

## What happens

payday-starts = По жребию начинает { $player }.
payday-passed = ✋ { $player } пасует.
payday-finished = 🎲 { $player } выбрасывает { $die } и дотягивает до конца месяца.
payday-landed = 🎲 { $player } выбрасывает { $die }. { $story }
payday-story = { $square ->
   *[payday] Получка! { $wording ->
       *[0] Деньги пришли на карту
        [1] Начальник принял дрёму за раздумья
        [2] Премия за очень занятой вид
        [3] Бухгалтерия допила чай и всё перевела
        [4] Гуляем до вторника
    }
    [gift] Подарок от бабушки { $wording ->
       *[0] приходит по почте
        [1] спрятан в шерстяном носке, под банкой огурцов
        [2] завёрнут в записку «Надень шапку»
        [3] передан тайком, со словами «только маме не говори»
        [4] выдан «на мороженое», видимо на целый ящик
    }
    [lottery] Лотерея! { $wording ->
       *[0] Совпали все числа
        [1] Билет пережил стирку
        [2] Числа выбирал кот
        [3] Уже звонит троюродная родня
        [4] Билет дали на сдачу, и вот пожалуйста
    }
    [bill] Квитанция { $wording ->
       *[0] ждёт в почтовом ящике
        [1] пришла за доставку прошлой квитанции
        [2] уверяет, что горячая вода всё лето была
        [3] требует денег за лифт, хотя в доме один этаж
        [4] пришла от сантехника, который только посмотрел
    }
    [dog] Пора кормить пса, { $wording ->
       *[0] он вечно голодный
        [1] он клянётся, что не ел с рождения
        [2] а корм по акции он больше не ест
        [3] и он привёл друга
        [4] миску он уже доел
    }
    [wreck] Авария! { $wording ->
       *[0] Пострадал только кошелёк
        [1] Столб выскочил совершенно внезапно
        [2] Навигатор очень настаивал на пруде
        [3] Механик заглянул под капот и снял кепку
        [4] Лужа оказалась с подвалом
    }
}: **{ $money }**.
payday-story-own = { $name }: **{ $money }**.
payday-story-own-told = { $name }: { $story } **{ $money }**
payday-won = 👑 { $winner } побеждает: { $won } против { $lost }!
payday-draw = 🤝 Ничья: денег поровну, доллар в доллар.
payday-draw-roll = на кубике { $die }

## The party

payday-party = Получка на всех
payday-party-tagline = Разбирайте кубики: кто беднее, тот раньше. От 2 до 6 игроков.
payday-party-way-in = Сыграй с другими участниками: `/payday party`.
payday-party-lesson = `/payday party` открывает лобби на { $seats ->
    [one] { $seats } место
    [few] { $seats } места
   *[other] { $seats } мест
}. Не с кем играть? Подсядет компьютер, а он считает наперёд.
payday-party-rules = На старте у каждого { $money }. В каждом раунде кубиков на один больше, чем игроков, и кто беднее, тот выбирает раньше: на кнопках написано, куда ведёт каждый кубик. Месяц кончается тем раундом, в котором кто-то пройдёт последнюю клетку. Побеждает тот, кто богаче всех.
payday-own-squares = Организаторы могут завести в канале свои клетки: `/squares set`.
payday-party-invitation = { $host } достаёт кубики. Кто ещё дотянет до конца месяца?
payday-party-computer = Если никто не придёт, подсядет компьютер.
payday-party-needs-two = Нужно хотя бы 2 участника.
payday-party-opening = Первое число, и все чувствуют себя богачами.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **Последний раунд**
       *[no] **Раунд { $round }**
    } · остались кубики: { $dice }
    -# Очередь: { $order }
payday-party-square = { $is_past ->
    [yes] на финише
   *[no] { $square ->
        [0] на старте
       *[other] клетка { $square }
    }
}
payday-party-left = вне игры
payday-party-gone = Ты больше не в этой игре. Оставайся смотреть и приходи в следующую.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → Конец месяца
payday-picked = 🎲 { $player } берёт кубик { $die }. { $story }
payday-picked-last = 🏁 { $player } берёт кубик { $die } и дотягивает до конца месяца.
payday-draw-late-die = за пропущенный ход достаётся { $die }-й из оставшихся кубиков, считая от меньшего
payday-party-alt = Поле Получки и оставшиеся кубики. { $players }.

## A channel's own squares

squares-title = 💵 Клетки Получки в этом канале
squares-entry = { $square } · { $count } из { $squares }
squares-average = В среднем клетка приносит **{ $money }**.
squares-changed = { $news } В уже открытых играх клетки останутся прежними.
squares-set = Клетка **{ $letter }** теперь на поле.
squares-removed = Клетка **{ $letter }** убрана с поля.
squares-reset = Обычные клетки вернулись.
squares-bad = { $fault ->
   *[letter] Клетке нужна ровно одна буква, например `Ш`. Цифрами обозначаются игроки.
    [story] Строчка слишком длинная, или в ней есть управляющий символ. Уложись в одну строку и { $longest ->
        [one] { $longest } символ
        [few] { $longest } символа
       *[other] { $longest } символов
    }.
    [too-many] В этом канале уже { $most ->
        [one] { $most } вид
        [few] { $most } вида
       *[other] { $most } видов
    } клеток, это предел. Освободи место через `/squares remove` или замени клетку, указав её букву.
    [unknown] Клетки с такой буквой здесь нет. Список покажет `/squares show`.
    [last-one] Это последний вид клеток, а пустым поле быть не может. Сначала добавь другой или вызови `/squares reset`.
}

## The picture

payday-alt = Поле Получки. { $first }; { $second }.
payday-alt-player = { $player }: клетка { $square }, на счету { $money }
payday-picture-start = СТАРТ
payday-picture-finish = ФИНИШ
payday-picture-passes = { $passes ->
    [one] пас
    [few] паса
   *[other] пасов
}
payday-picture-wins = – победа!
payday-picture-to-move = ходит
payday-picture-over = Конец

## The playground's first screen

payday-try = 💵 Сыграть в Получку
payday-try-blurb = Против компьютера. Или смени участника и займи второе место.
payday-party-try = 🎲 Получка на всех
payday-party-try-blurb = Нажми «Начать» и разбирай кубики с компьютером.
