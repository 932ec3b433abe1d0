## Players

computer = Компьютер
former-member = Бывший участник

## Lobbies

invitation-challenge = { $host } бросает вызов. { $rival }, слово за тобой.
invitation-open-seat = { $host } ищет соперника. Кто сыграет?
invitation-open-game = { $host } открывает игру.
invitation-hostless = Присоединяйся: игра начнётся сама, когда выйдет время.
challenged = { $rival }, тебе бросает вызов { $host }!
lobby-guests = { $count ->
    [0] **Уже в игре: { $count } из { $seats }**
   *[other] **Уже в игре, { $count } из { $seats }:** { $names }
}
lobby-stake = { $coin } Чтобы вступить, каждый игрок платит ставку: **{ $coins }**. Победитель получает все ставки.
lobby-closes = ⏳ Лобби закроется { $when }.
lobby-starts = ⏳ Начало { $when }.
lobby-joined = ✅ Ты в игре под номером { $number }.
lobby-left = 🚪 Ты выходишь из лобби. Ставка, если она была, вернулась в кошелёк.
lobby-ping = { $role }, игровой вечер открыт!
game-has-begun = 🚀 { $players }: игра началась.
your-turn = 👉 { $players }: ход за тобой ({ $game }, игра { $number }). Время выйдет { $when }.

button-join = Играю
button-leave = Выйти
button-start = Начать
button-accept = Принять
button-decline = Отклонить
button-withdraw = Отозвать
button-staking = { $label } · ставка { $stake }
button-computer = С компьютером

called-off-title = { $game }: игра отменена
called-off-expired = Игру не начали вовремя.
called-off-too-few = Время вышло, а игроков собралось слишком мало.
called-off-declined = Вызов отклонён.
called-off-withdrawn = Приглашение отозвано.
called-off-stopped = Игру отменили: ни победителей, ни проигравших.
called-off-refunded = Все ставки возвращены.
called-off-next = Начни новую: { $start }.

occupied = В этом канале уже идёт игра: { $game }, её автор — { $host }. Её покажет { $board }. Свою игру можно начать в ветке.
occupied-hostless = В этом канале уже идёт игра: { $game }. Её покажет { $board }. Свою игру можно начать в ветке.
already-playing = У тебя уже есть игра «{ $game }» в этом канале. Её покажет { $board }.
rival-playing = { $rival } уже участвует в игре «{ $game }» в этом канале. Брось вызов, когда она закончится.
against-oneself = Себя вызвать нельзя. Выбери другого участника или сыграй с компьютером.
already-in = Ты уже в этой игре. Осталось дождаться остальных.
not-in = Тебя нет в этой игре, так что выходить неоткуда.
lobby-closed = Это приглашение уже не действует: игра началась или закончилась. Новую поможет начать `/help`.
lobby-full = Мест нет: в игре уже { $seats ->
    [one] { $seats } игрок
    [few] { $seats } игрока
   *[other] { $seats } игроков
}. Дождись следующей.
not-for-you = Это чужой вызов, здесь играют { $players }. Брось свой: { $start }.
own-challenge = Это твой вызов, и принять его должен соперник. Чтобы отменить его, нажми кнопку 🚪.
host-only = Это могут только организаторы и { $host }, чья это игра.
opener-only = Отдать это место компьютеру может только { $host }. Ты можешь вступить в эту игру или начать свою: { $start }.
too-few = Для этой игры нужно не меньше { $needed ->
    [one] { $needed } участника
    [few] { $needed } участников
   *[other] { $needed } участников
}. Подожди, пока вступят другие.
stake-met-often = Ты и { $rival } сегодня уже сыграли { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[other] { $games } игр
}, поэтому до завтра ставок между вами не будет.
stake-returned-lately = Твои данные здесь недавно удалены. Играть на ставки и призы и делать переводы снова можно будет { $when }.
stake-pair-must-part = { $players } сегодня уже сыграли { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[other] { $games } игр
} друг с другом. Игра начнётся, только если кто-то из них выйдет.
no-stakes-with-computers = С компьютером играют без ставок. Убери ставку или сыграй с участником.

## A game under way

whose-turn = { $count ->
    [1] 👉 Ходит { $players }.
   *[other] 👉 Ещё думают: { $players }.
}
deadline = ⏳ Время выйдет { $when }.
pot = { $coin } Победителю достанется **{ $coins }**.
friendly = 🤝 Эта игра идёт без рейтинга и ставок, потому что двое из вас сегодня уже сыграли { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[other] { $games } игр
} друг с другом.
friendly-returned = 🤝 Эта игра идёт без рейтинга и ставок, потому что данные одного из игроков недавно удалены.
board-moved = { $game }: игра переехала ниже. 👇
board-is-public = Игра продолжается в канале. Смотри её сообщение там.
round-closed = Раунд { $round } завершён. Игра продолжается ниже. 👇
missed-round = ⏰ { $players }: прошлый раунд пропущен. Кто пропустит { $misses } подряд, выбывает.
missed-turn = ⏰ { $players }: ход пропущен ({ $game }, игра { $number }). { $result ->
    [forfeited] Это третий пропуск подряд, поэтому ты проигрываешь.
    [outlasted] У соперника слишком много пропущенных ходов, поэтому игра окончена.
    [ended] Ход, сделанный за тебя, завершил игру.
   *[moved] Ход сделан за тебя. Если пропустишь { $misses ->
        [one] { $misses } ход
        [few] { $misses } хода
       *[other] { $misses } ходов
    } подряд, ты проиграешь.
}

not-your-turn = Сейчас не твой ход. На очереди: { $players }.
wrong-move = Так сходить нельзя. Пользуйся кнопками под игрой.
round-is-closed = Раунд { $round } уже завершён. Выбирай в самом новом сообщении, его покажет { $board }.
bystander = Тебя нет в этой игре, её состав: { $players }. Начни свою: { $start }.
crowd-only = Тебя нет в этой игре. Как зритель ты можешь пользоваться её меню и другими кнопками.
not-begun = Эта игра ещё не началась: она ждёт соперника.
none-of-yours = У тебя нет игры «{ $game }» в этом канале. Начни её: { $start }.
game-is-over = Эта игра окончена. Нажми кнопку 🔁, чтобы сыграть снова.
long-gone = Эта игра окончена и удалена. Новую поможет начать `/help`, а броски старой ещё можно проверить через `/verify`.

## Resigning

button-resign = Сдаться
resign-question = { $games ->
    [1] 🏳️ Сдаёшься? Это засчитается как поражение, а ставка, если она есть, пропадёт.
   *[other] 🏳️ У тебя здесь { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[other] { $games } игр
    }. В какой сдаёшься?
}
resign-line = { $sort ->
    [match] Игра { $game }: матч турнира ({ $players })
    [invitation] Игра { $game }: приглашение ({ $players }), оно просто отменится
   *[game] Игра { $game }: { $players }
}
resign-confirm = Сдаться в игре { $game }
resign-done = 🏳️ Ты сдаёшься в игре { $game }.
resign-over = Игра { $game } окончена.

## Its end

title-game-over = 🏁 { $game }: игра окончена
heading-result = Итог
verdict-draw = 🤝 Ничья.
verdict-won = { $count ->
    [1] 👑 { $winners } побеждает!
   *[other] 👑 { $winners } делят победу!
}
verdict-resigned = 🏳️ { $quitter } сдаётся. 👑 { $winner } побеждает!
verdict-forfeited = ⏰ { $quitter } пропускает три хода и проигрывает. 👑 { $winner } побеждает!
pot-share = { $player } — **{ $coins }**
pot-shared = { $coin } Выигрыш: { $shares }.
pot-returned = { $coin } Ставки возвращаются владельцам.
stake-too-high = { $most ->
    [0] На этом сервере ставки выключены. Можно сыграть без ставки.
   *[other] Максимальная ставка на этом сервере — { $most }. Выбери поменьше.
}
ratings-moved = 📈 Рейтинги: { $ratings }.
practice = Это была тренировка. Твой рейтинг меняется только в играх против участников.
cut-short = Игра закончилась раньше, чем каждая сторона сделала { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}, поэтому победа не идёт в рейтинг, статистику и достижения.

button-rematch = Реванш
rematch-offered = Реванш уже предложен. Поищи его ниже в канале.
opponent-left = Твоего соперника здесь больше нет. Новую игру поможет начать `/help`.

## Help

help-start = { $seats ->
    [2] { $start } — вызвать участника, позвать любого желающего или сыграть с компьютером.
   *[other] { $start } открывает лобби на { $seats ->
        [one] { $seats } место
        [few] { $seats } места
       *[other] { $seats } мест
    }.
}
help-time-limit = Если твоё время выйдет, ход сделают за тебя. Если пропустишь { $misses ->
    [one] { $misses } ход
    [few] { $misses } хода
   *[other] { $misses } ходов
} подряд, ты проиграешь.
