## Buttons that any message may have

button-confirm = Подтвердить
button-cancel = Отмена
button-correct = Исправить
button-play = Играть
button-daily = Подарок дня
button-verify = Проверить

## Answers that any command may get

cancelled = Отменено. Ничего не изменилось.
too-busy = ⏳ Сейчас я перегружен и не могу ответить. Попробуй ещё раз чуть позже.
outcome-unknown = ❓ Пропала связь с базой данных, поэтому я не знаю, сработало ли это. Проверь, прежде чем повторять: все изменения твоего баланса есть в `/wallet`.
apology = 😓 Прости, у меня что-то сломалось. Ничего не изменилось, попробуй ещё раз.
delay-note = ⏳ Выходит дольше обычного. Повторять не нужно: ответ появится здесь.
delay-went-through = ✅ Получилось. Игра уже в канале.
delay-changed-nothing = ⏳ Это заняло слишком много времени, и ничего не изменилось. Попробуй ещё раз.

## Refusals name their cause, and say what to do instead

unknown = Не знаю такой команды или кнопки. Возможно, она из другой версии; всё, что есть, покажет `/help`.
draft-gone = Твой текст у меня не сохранился. Открой форму заново тем же способом.
no-server = Играть можно на сервере, а не в личных сообщениях. Попробуй `/help` в одном из его каналов.
thread-locked = Эта ветка заблокирована, поэтому ничего не сделано. Используй команду в открытом канале.
managers-only = Это могут только организаторы сервера: нужно право «Управлять сервером» или роль, заданная в `/setup manager`.
missing-option = Этой команде нужен параметр `{ $option }`. Выбери его в списке Discord и отправь команду снова.
bot-account = Это бот, а боты не играют и ничем не владеют. Выбери участника.
switched-off = В этом канале выключено: { $game }. Организатор может включить игру через `/setup games`.
feature-off = На этом сервере выключено: { $feature }. Организатор может включить это через `/setup feature`.
out-of-range = Значение `{ $option }` должно быть от { $min } до { $max }, а не { $given }.
bad-name = { $fault ->
    [empty] Имя пустое: введи от 1 до { $longest ->
        [one] { $longest } символа
        [few] { $longest } символов
       *[other] { $longest } символов
    }.
    [long] Имя слишком длинное: уложись в { $longest ->
        [one] { $longest } символ
        [few] { $longest } символа
       *[other] { $longest } символов
    }.
    [control] В имени есть скрытый символ. Введи имя заново вручную.
   *[invisible] Имя невидимое: добавь хотя бы один видимый символ.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] { $count } монета
            [few] { $count } монеты
           *[other] { $count } монет
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count ->
        [one] { $count } жизнь
        [few] { $count } жизни
       *[other] { $count } жизней
    }
    [keys] { $count ->
        [one] { $count } ключ
        [few] { $count } ключа
       *[other] { $count } ключей
    }
    [shields] { $count ->
        [one] { $count } щит
        [few] { $count } щита
       *[other] { $count } щитов
    }
}
currency-name = { $currency ->
    [none] монеты
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Монеты
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Жизни **{ $count }**
    [keys] Ключи **{ $count }**
    [shields] Щиты **{ $count }**
}
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] Монета
            [few] Монеты
           *[other] Монет
        }
       *[other] { $currency }
    }
    [lives] { $count ->
        [one] Жизнь
        [few] Жизни
       *[other] Жизней
    }
    [keys] { $count ->
        [one] Ключ
        [few] Ключа
       *[other] Ключей
    }
    [shields] { $count ->
        [one] Щит
        [few] Щита
       *[other] Щитов
    }
}
balance-cut = ✂️ В кошелёк помещается не больше { $top }, поэтому часть ({ $cut }) не поместилась.
shortfall = { $item ->
   *[coins] Не хватает { $currency ->
        [none] монет
       *[other] средств ({ $currency })
    }: требуется { $needed }, а у тебя { $held }. Загляни в `/daily`.
    [keys] Не хватает ключей: требуется { $needed }, а у тебя { $held }. Загляни в `/daily`.
    [lives] Не хватает жизней: требуется { $needed }, а у тебя { $held }. Они продаются в `/shop`.
    [shields] Не хватает щитов: требуется { $needed }, а у тебя { $held }. Они продаются в `/shop`.
}

reason-welcome = приветственный подарок
reason-stake = ставка
reason-refund = возврат ставки
reason-pot = выигрыш ставок
reason-fee = комиссия
reason-cut = не поместилось в кошелёк
reason-forgotten = удаление данных

## Counts that several games show

count-wins = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[other] { $wins } побед
}
count-games = { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[other] { $games } игр
}
rating-line = **{ $rating }** · { count-wins } · { count-games }
rating-short = рейтинг { $rating }

## Dice

footer-game = Игра { $game }
footer-sealed = Игра { $game } · хеш { $hash }
footer-revealed = Игра { $game } · печать { $seal }

draw-in-round = в раунде { $round }: { $meaning }
draw-shuffle = перетасовка: позиции { $last } и { $other } меняются местами
draw-computer = компьютер принимает решение
draw-first-move = начинает игрок { $player }
draw-lot = бросок монетки выбирает сторону { $side }

flaw-format = у него формат { $format }, неизвестный этой версии
flaw-kind = он относится к игре, неизвестной этой версии
flaw-secret = SHA-256 секрета не совпадает с обещанным
flaw-draw = бросок { $counter } записан как { $recorded }, а из секрета выходит { $derived }
flaw-impossible-draw = броска { $counter } в этой игре не бывает, или у него неверная граница
flaw-sectors = бросок не подходит к колесу
flaw-seal = печать не совпадает с содержимым, а значит, его меняли

## Files and lengths of time

file-too-large = Файл весит { $size } КБ, а можно не больше { $most } КБ. Раздели его и пришли по частям.
file-not-fetched = Discord не передал этот файл, поэтому ничего не изменилось. Пришли его ещё раз.
duration-unreadable = { $typed } — это не промежуток времени. Укажи число с единицей, например `90 сек` или `10 мин`.
duration-out-of-range = { $typed } — это слишком мало или слишком много. Минимум — { $least }, максимум — { $most }.
duration-seconds = { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
}
duration-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}
duration-minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[other] { $minutes } минут
}
