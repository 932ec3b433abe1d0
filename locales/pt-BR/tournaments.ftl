command-tournament = Um mata-mata para 3 a 64 membros
command-tournament-start = Abra a sala de um torneio
    .reward = Para quem vencer; só a gerência pode oferecer uma recompensa
    .coins = Um prêmio que o bot paga; só a gerência pode oferecer um
    .game = O jogo das partidas
    .stake = Moedas que cada participante põe no pote
    .fighter = Nos duelos, o lutador com que você entra
command-tournament-bracket = Mostre de novo o torneio deste canal
command-tournament-leave = Saia do torneio deste canal
command-tournament-cancel = Cancele o torneio deste canal, devolvendo as apostas

tournaments = Torneios
tournament-tagline = Um mata-mata de { $games }.
tournament-no-games = qualquer jogo que a gerência ativar
tournament-rules = Perdeu, está fora. Quem sobrar leva o título e o pote, se houver. Um empate é jogado de novo até duas vezes, e depois vai a sorteio.
tournament-lesson =
    `/tournament start` abre um mata-mata de { $games } para { $fewest } a { $most } membros.

    { tournament-rules }

    Ele anda sozinho e chama você quando sua partida estiver pronta. `/tournament bracket` mostra o chaveamento, e `/tournament leave` tira você da disputa.

tournament-invitation = { $host } abre um mata-mata.
tournament-fewest = Precisa de { $fewest } membros ou mais.
tournament-entered = ✅ Você entrou, com { $piece }. Eu chamo quando sua partida estiver pronta.
tournament-match = 🏆 Partida de torneio: quem perde está fora.
tournament-moved = 🏁 { $game }: a disputa que começou aqui acabou. O chaveamento está mais abaixo. 👇
friendly-tournament = 🤝 Sem apostas: duas pessoas aqui já jogaram entre si as { $games } partidas de hoje.
match-ready = 🏆 { $players }: a partida do torneio está pronta.
match-thread = 🏆 { $first } x { $second }
button-bracket = Chaveamento

match-not-ready = Sua partida do torneio ainda não está pronta, e eu chamo quando estiver. `/tournament bracket` mostra o chaveamento.
match-in-thread = Sua partida do torneio está em { $thread }. Jogue lá.
match-bystander = Essa partida do torneio é entre { $players }. `/tournament bracket` mostra como estão as outras.
tournament-none = Não há torneio em andamento neste canal. Abra um com `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Você saiu do torneio. O outro lado avança, e sua aposta, se houver, fica no pote.
   *[no] 🚪 Você saiu do torneio, e sua aposta, se havia, voltou para a carteira.
}
tournament-already-out = Você já está fora deste torneio, então não há de onde sair.
tournament-has-pot = Este torneio já começou e tem pote ou recompensa, então só a gerência pode cancelá-lo.

## The bracket

bracket-round = { $entrants ->
    [2] Final
    [4] Semifinais
    [8] Quartas de final
    [16] Oitavas de final
   *[other] Fase de { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** venceu { $loser } no sorteio
   *[no] **{ $winner }** venceu { $loser }
}
bracket-playing = { $replay ->
    [yes] ⚔️ { $first } x { $second } (desempate)
   *[no] ⚔️ { $first } x { $second }
}
bracket-under-way = Em andamento
bracket-calls = Cada partida chama quem vai jogar quando fica pronta.{ $waiting ->
    [0] {""}
    [1] {" "}Mais uma pessoa espera oponente.
   *[other] {" "}Mais { $waiting } pessoas esperam oponente.
}
bracket-no-threads = Cada partida teria um tópico se eu tivesse a permissão Criar tópicos públicos em um canal de texto.
bracket-champion = 👑 { $champion } vence o torneio!
bracket-no-champion = Não sobrou ninguém para levar o título.
bracket-alt = O chaveamento de um mata-mata para { $entrants } membros.
bracket-picture-bye = folga
