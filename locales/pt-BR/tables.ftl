## Players

computer = Computador
former-member = Ex-membro

## Lobbies

invitation-challenge = { $host } desafia { $rival }.
invitation-open-seat = { $host } abriu uma vaga. Quem topa?
invitation-open-game = { $host } abre uma partida.
invitation-hostless = Entre agora: esta partida começa sozinha quando o tempo acabar.
challenged = { $rival }, { $host } está desafiando você!
lobby-guests = { $count ->
    [0] **Na sala: { $count } de { $seats }**
   *[other] **Na sala, { $count } de { $seats }:** { $names }
}
lobby-stake = { $coin } A aposta é de **{ $coins }** por pessoa, e fica retida assim que você entra.
lobby-closes = ⏳ Fecha { $when }.
lobby-starts = ⏳ Começa { $when }.
lobby-joined = ✅ Você entrou, com o número { $number }.
lobby-left = 🚪 Você saiu, e sua aposta, se havia, voltou para a carteira.
lobby-ping = { $role }, a noite de jogos está aberta!
game-has-begun = 🚀 { $players }: a partida começou.
your-turn = 👉 { $players }: é hora de jogar ({ $game }, partida { $number }). O tempo acaba { $when }.

button-join = Entrar
button-leave = Sair
button-start = Começar
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-staking = { $label } · aposta { $stake }
button-computer = Contra o computador

called-off-title = { $game }: partida cancelada
called-off-expired = O prazo acabou antes de a partida começar.
called-off-too-few = O tempo acabou sem gente suficiente.
called-off-declined = O desafio foi recusado.
called-off-withdrawn = O convite foi retirado.
called-off-stopped = Ela foi interrompida, e ninguém vence nem perde.
called-off-refunded = Todas as apostas foram devolvidas.
called-off-next = Comece outra partida com { $start }.

occupied = Este canal já tem uma partida aberta por { $host }: { $game }. Veja com { $board }, ou comece a sua em um tópico.
occupied-hostless = Este canal já tem uma partida em andamento: { $game }. Veja com { $board }, ou comece a sua em um tópico.
already-playing = Você já tem uma partida de { $game } neste canal. Veja com { $board }.
rival-playing = { $rival } já está em uma partida de { $game } neste canal. Faça o desafio quando ela acabar.
against-oneself = Você não pode se desafiar. Escolha outro membro ou jogue contra o computador.
already-in = Você já está nesta partida. Agora falta mais gente entrar.
not-in = Você não entrou nesta partida, então não há de onde sair.
lobby-closed = Esse convite não vale mais: a partida já começou ou acabou. Comece outra com `/help`.
lobby-full = Esta partida está lotada, com { $seats } participantes. Espere a próxima.
not-for-you = Este desafio é entre { $players }. Faça o seu com { $start }.
own-challenge = Este desafio é seu, então quem aceita é o outro lado. Para retirá-lo, aperte Recusar.
host-only = Só quem organiza, { $host }, ou a gerência pode fazer isso.
opener-only = Só { $host } pode dar esta vaga ao computador. Aperte Entrar ou use { $start }.
too-few = Esta partida precisa de pelo menos { $needed } membros. Espere mais gente apertar Entrar.
stake-met-often = Você e { $rival } já jogaram as { $games } partidas de hoje, então só podem se enfrentar com aposta amanhã.
stake-returned-lately = Você acabou de voltar ao salão, então poderá apostar, pagar ou disputar prêmios de novo { $when }.
stake-pair-must-part = { $players } já jogaram entre si as { $games } partidas de hoje, então alguém da dupla precisa sair para esta começar.
no-stakes-with-computers = Partidas contra o computador não têm aposta. Tire a aposta ou enfrente um membro.

## A game under way

whose-turn = 👉 { $count ->
    [1] É a vez de
   *[other] Esperando
} { $players }.
deadline = ⏳ O tempo acaba { $when }.
pot = { $coin } O pote tem **{ $coins }**.
friendly = 🤝 Amistoso, sem Elo nem aposta: duas pessoas aqui já jogaram entre si as { $games } partidas de hoje.
friendly-returned = 🤝 Amistoso, sem Elo nem aposta: alguém aqui acabou de voltar ao salão.
board-moved = { $game }: a partida continua mais abaixo. 👇
board-is-public = A partida continua no canal, onde o tabuleiro mostra como ela está agora.
round-closed = A rodada { $round } acabou. A partida continua aqui embaixo. 👇
missed-round = ⏰ { $players }: faltou jogar na última rodada. { $misses } faltas seguidas dão W.O.
missed-turn = ⏰ { $players }: você perdeu a vez ({ $game }, partida { $number }). { $result ->
    [forfeited] Foi a terceira falta seguida, o que dá derrota por W.O.
    [outlasted] O outro lado perdeu por W.O., o que encerra a partida.
    [ended] A jogada feita no seu lugar encerrou a partida.
   *[moved] Fiz uma jogada no seu lugar; { $misses } faltas seguidas dão W.O.
}

not-your-turn = Não é a sua vez. Espere a jogada de { $players }.
wrong-move = Essa jogada não existe neste jogo. Use os botões da partida.
round-is-closed = A rodada { $round } já acabou. Escolha na mensagem mais recente, que { $board } mostra de novo.
bystander = Você não está nesta partida: ela é de { $players }. Comece a sua com { $start }.
crowd-only = Você não está nesta partida, mas pode participar da plateia: veja o menu ou os outros botões.
not-begun = Essa partida não começou: ainda espera alguém aceitar.
none-of-yours = Você não tem partida de { $game } neste canal. Comece uma com { $start }.
game-is-over = Essa partida acabou. Aperte Revanche para jogar de novo.
long-gone = Essa partida acabou e já saiu da mesa. `/help` começa outra, e `/verify` ainda tem os sorteios dela.

## Resigning

button-resign = Desistir
resign-question = { $games ->
    [1] 🏳️ Desistir desta partida? Conta como derrota, e você perde sua aposta, se houver.
   *[other] 🏳️ Você está em { $games } partidas aqui. De qual quer desistir?
}
resign-line = { $sort ->
    [match] Partida { $game }: confronto de torneio entre { $players }
    [invitation] Partida { $game }: um convite com { $players }, que é só cancelado
   *[game] Partida { $game }: entre { $players }
}
resign-confirm = Desistir da nº { $game }
resign-done = 🏳️ Você desistiu da partida { $game }.
resign-over = A partida { $game } já acabou.

## Its end

title-game-over = 🏁 { $game }: fim de jogo
heading-result = O resultado
verdict-draw = 🤝 Deu empate.
verdict-won = 👑 { $winners } { $count ->
    [1] vence
   *[other] dividem a vitória
}!
verdict-resigned = 🏳️ { $quitter } desiste. 👑 { $winner } vence!
verdict-forfeited = ⏰ { $quitter } perde por W.O. depois de três faltas. 👑 { $winner } vence!
pot-share = { $player } leva **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } As apostas voltam para quem as fez.
stake-too-high = { $most ->
    [0] Este servidor desativou as apostas. Você ainda pode jogar sem apostar.
   *[other] A aposta máxima neste servidor é de { $most }. Escolha uma menor.
}
ratings-moved = 📈 Elo: { $ratings }.
practice = Treino: o Elo só muda entre membros.
cut-short = Esta partida terminou antes de cada lado fazer { $moves } jogadas, então a vitória não conta para Elo, histórico nem conquistas.

button-rematch = Revanche
rematch-offered = Já pediram revanche desta partida. Procure mais abaixo no canal.
opponent-left = Quem jogou com você saiu do salão. Comece outra partida com `/help`.

## Help

help-start = { $seats ->
    [2] { $start } desafia um membro, abre uma vaga ou chama o computador.
   *[other] { $start } abre uma sala para até { $seats }.
}
help-time-limit = Quando o tempo acaba, faço uma jogada no seu lugar, e { $misses } faltas seguidas dão W.O.
