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
lobby-stake = { $coin } Cada pessoa aposta **{ $coins }** para entrar. Quem vencer leva todas as apostas.
lobby-closes = ⏳ Fecha { $when }.
lobby-starts = ⏳ Começa { $when }.
lobby-joined = ✅ Você entrou, com o número { $number }.
lobby-left = 🚪 Você saiu. Se você apostou, a aposta voltou para sua carteira.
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
called-off-expired = Ninguém começou a partida a tempo.
called-off-too-few = Não entrou gente suficiente a tempo.
called-off-declined = O desafio foi recusado.
called-off-withdrawn = O convite foi retirado.
called-off-stopped = Ela foi interrompida, e ninguém vence nem perde.
called-off-refunded = Todas as apostas foram devolvidas.
called-off-next = Comece outra partida com { $start }.

occupied = Já há uma partida em andamento neste canal: { $game }, aberta por { $host }. Veja com { $board }. Você pode começar a sua em um tópico.
occupied-hostless = Já há uma partida em andamento neste canal: { $game }. Veja com { $board }. Você pode começar a sua em um tópico.
already-playing = Você já tem uma partida de { $game } neste canal. Veja com { $board }.
rival-playing = { $rival } já está em uma partida de { $game } neste canal. Faça o desafio quando ela acabar.
against-oneself = Você não pode se desafiar. Escolha outro membro ou jogue contra o computador.
already-in = Você já está nesta partida. Agora falta mais gente entrar.
not-in = Você não entrou nesta partida, então não há de onde sair.
lobby-closed = Esse convite não vale mais: a partida já começou ou acabou. Comece outra com `/help`.
lobby-full = Esta partida está lotada, com { $seats } participantes. Espere a próxima.
not-for-you = Este desafio é entre { $players }. Faça o seu com { $start }.
own-challenge = Este desafio é seu, então quem aceita é o outro lado. Para cancelar, aperte o botão 🚪.
host-only = Só quem organiza, { $host }, ou a gerência pode fazer isso.
opener-only = Só { $host } pode dar esta vaga ao computador. Você pode entrar na partida, ou começar a sua com { $start }.
too-few = Esta partida precisa de pelo menos { $needed } membros. Espere mais gente entrar.
stake-met-often = Você e { $rival } já jogaram as { $games } partidas de hoje, então só podem se enfrentar com aposta amanhã.
stake-returned-lately = Seus dados aqui foram apagados há pouco tempo. Você vai poder apostar, pagar e disputar prêmios de novo { $when }.
stake-pair-must-part = { $players } já jogaram { $games } partidas entre si hoje. Uma dessas pessoas precisa sair para a partida começar.
no-stakes-with-computers = Partidas contra o computador não têm aposta. Tire a aposta ou enfrente um membro.

## A game under way

whose-turn = 👉 { $count ->
    [1] É a vez de
   *[other] Esperando
} { $players }.
deadline = ⏳ O tempo acaba { $when }.
pot = { $coin } Quem vencer leva **{ $coins }**.
friendly = 🤝 Esta partida não vale Elo nem tem aposta, porque duas pessoas aqui já jogaram { $games } partidas entre si hoje.
friendly-returned = 🤝 Esta partida não vale Elo nem tem aposta, porque os dados de alguém foram apagados há pouco tempo.
board-moved = { $game }: a partida continua mais abaixo. 👇
board-is-public = A partida continua no canal. Veja a mensagem dela lá.
round-closed = A rodada { $round } acabou. A partida continua aqui embaixo. 👇
missed-round = ⏰ { $players }: faltou jogar na última rodada. Quem fica { $misses } rodadas seguidas sem jogar está fora.
missed-turn = ⏰ { $players }: você perdeu a vez ({ $game }, partida { $number }). { $result ->
    [forfeited] Você deixou de jogar três vezes seguidas, então perde a partida.
    [outlasted] O outro lado deixou de jogar vezes demais, então a partida acabou.
    [ended] A jogada feita no seu lugar encerrou a partida.
   *[moved] Fiz uma jogada no seu lugar. Se deixar de jogar { $misses } vezes seguidas, você perde.
}

not-your-turn = Não é a sua vez. Espere a jogada de { $players }.
wrong-move = Você não pode fazer essa jogada. Use os botões embaixo da partida.
round-is-closed = A rodada { $round } já acabou. Escolha na mensagem mais recente, que { $board } mostra de novo.
bystander = Você não está nesta partida: ela é de { $players }. Comece a sua com { $start }.
crowd-only = Você não está jogando esta partida. Como parte da plateia, pode usar o menu ou os outros botões dela.
not-begun = Essa partida não começou: ainda espera alguém aceitar.
none-of-yours = Você não tem partida de { $game } neste canal. Comece uma com { $start }.
game-is-over = Essa partida acabou. Aperte o botão 🔁 para jogar de novo.
long-gone = Essa partida acabou e foi apagada. `/help` começa outra, e `/verify` ainda pode conferir os sorteios dela.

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
verdict-forfeited = ⏰ { $quitter } deixou de jogar três vezes e perde. 👑 { $winner } vence!
pot-share = { $player } leva **{ $coins }**
pot-shared = { $coin } { $shares }.
pot-returned = { $coin } As apostas voltam para quem as fez.
stake-too-high = { $most ->
    [0] Este servidor desativou as apostas. Você ainda pode jogar sem apostar.
   *[other] A aposta máxima neste servidor é de { $most }. Escolha uma menor.
}
ratings-moved = 📈 Elo: { $ratings }.
practice = Isso foi um treino. Seu Elo só muda em partidas contra membros.
cut-short = Esta partida terminou antes de cada lado fazer { $moves } jogadas, então a vitória não conta para Elo, histórico nem conquistas.

button-rematch = Revanche
rematch-offered = Já pediram revanche desta partida. Procure mais abaixo no canal.
opponent-left = Quem jogou com você saiu. Comece outra partida com `/help`.

## Help

help-start = { $seats ->
    [2] { $start } desafia um membro, abre uma vaga ou chama o computador.
   *[other] { $start } abre uma sala para até { $seats }.
}
help-time-limit = Se o seu tempo acabar, faço uma jogada no seu lugar. Se deixar de jogar { $misses } vezes seguidas, você perde.
