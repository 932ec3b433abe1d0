command-tournament = Турнир на выбывание: от 3 до 64 участников
command-tournament-start = Открыть лобби турнира
    .reward = Победителю; назначить её может только организатор
    .coins = Приз в монетах, который выдаёт бот; назначить его может только организатор
    .game = Во что играют в матчах
    .stake = Сколько монет ставит каждый; все ставки получает победитель
    .fighter = Для дуэлей: боец, которого ты выставляешь
command-tournament-bracket = Снова показать турнир этого канала
command-tournament-leave = Сняться с турнира в этом канале
command-tournament-cancel = Отменить турнир в этом канале и вернуть ставки

tournaments = Турниры
tournament-tagline = Турнир на выбывание: { $games }.
tournament-no-games = любая игра, которую включит организатор
tournament-rules = Если проиграешь матч, ты выбываешь. Последний оставшийся игрок побеждает и получает все ставки, если они были. После ничьей матч переигрывают. После трёх ничьих решает бросок монетки.
tournament-lesson =
    `/tournament start` открывает турнир на выбывание ({ $games }). Участников — от { $fewest } до { $most }.

    { tournament-rules }

    Турнир идёт сам и позовёт тебя, когда матч будет готов. `/tournament bracket` покажет сетку, а `/tournament leave` снимет тебя с турнира.

tournament-invitation = { $host } начинает турнир.
tournament-fewest = Нужно не меньше { $fewest ->
    [one] { $fewest } участника
    [few] { $fewest } участников
   *[other] { $fewest } участников
}.
tournament-entered = ✅ Ты в турнире, за тебя выступает { $piece }. Позову, когда матч будет готов.
tournament-match = 🏆 Матч турнира: кто проиграет, выбывает.
tournament-moved = 🏁 { $game }: все матчи сыграны. Сетка ниже. 👇
friendly-tournament = 🤝 Ставок нет, потому что двое из вас сегодня уже сыграли { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[other] { $games } игр
} друг с другом.
match-ready = 🏆 { $players }: ваш матч готов.
match-thread = 🏆 { $first } — { $second }
button-bracket = Сетка

match-not-ready = Твой матч ещё не готов, я тебя позову. Как идёт турнир, покажет `/tournament bracket`.
match-in-thread = Твой матч идёт в ветке { $thread }. Играй там.
match-bystander = В этом матче играют { $players }. Как дела у остальных, покажет `/tournament bracket`.
tournament-none = В этом канале сейчас нет турнира. Открой его: `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Ты снимаешься с турнира. Соперник проходит дальше, и ты теряешь ставку, если она была.
   *[no] 🚪 Ты снимаешься с турнира. Ставка, если она была, вернулась в кошелёк.
}
tournament-already-out = Ты уже вне этого турнира, так что сниматься не с чего.
tournament-has-pot = Турнир начался, и в нём есть ставки или награда, поэтому отменить его может только организатор.

## The bracket

bracket-round = { $entrants ->
    [2] Финал
    [4] Полуфинал
    [8] Четвертьфинал
    [16] 1/8 финала
    [32] 1/16 финала
    [64] 1/32 финала
   *[other] Топ-{ $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** побеждает по броску монетки, { $loser } выбывает
   *[no] **{ $winner }** побеждает, { $loser } выбывает
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } — { $second } (переигровка)
   *[no] ⚔️ { $first } — { $second }
}
bracket-under-way = Идут сейчас
bracket-calls = Каждый матч позовёт своих игроков, когда будет готов.{ $waiting ->
    [0] {""}
    [one] {" "}Ещё { $waiting } ждёт соперника.
    [few] {" "}Ещё { $waiting } ждут соперников.
   *[other] {" "}Ещё { $waiting } ждут соперников.
}
bracket-no-threads = У каждого матча была бы своя ветка, будь у меня право «Создать публичные ветки» в текстовом канале.
bracket-champion = 👑 { $champion } выигрывает турнир!
bracket-no-champion = Никого не осталось, поэтому победителя нет.
bracket-alt = Сетка турнира на выбывание. Участников: { $entrants }.
bracket-picture-bye = без пары
