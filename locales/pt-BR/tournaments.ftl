command-tournament = Um mata-mata para 3 a 64 membros
command-tournament-start = Abra a sala de um torneio
    .reward = Para quem vencer; só a gerência pode oferecer uma recompensa
    .coins = Um prêmio que o bot paga; só a gerência pode oferecer um
    .game = O jogo das partidas
    .stake = Moedas que cada participante aposta
    .fighter = Nos duelos, o lutador com que você entra
command-tournament-bracket = Mostre de novo o torneio deste canal
command-tournament-leave = Saia do torneio deste canal
command-tournament-cancel = Cancele o torneio deste canal, devolvendo as apostas

tournaments = Torneios
tournament-tagline = Um torneio mata-mata de { $games }.
tournament-no-games = qualquer jogo que a gerência ativar
tournament-rules = Se perder uma partida, você está fora. Quem sobrar vence e leva as apostas, se houver. Depois de um empate, a partida é jogada de novo. Depois de três empates, a decisão é no cara ou coroa.
tournament-lesson =
    `/tournament start` abre um mata-mata de { $games } para { $fewest } a { $most } membros.

    { tournament-rules }

    Ele anda sozinho e chama você quando sua partida estiver pronta. `/tournament bracket` mostra o chaveamento, e `/tournament leave` tira você da disputa.

tournament-invitation = { $host } abre um torneio.
tournament-fewest = Precisa de { $fewest } membros ou mais.
tournament-entered = ✅ Você entrou, com { $piece }. Eu chamo quando sua partida estiver pronta.
tournament-match = 🏆 Partida de torneio: quem perde está fora.
tournament-moved = 🏁 { $game }: a disputa que começou aqui acabou. O chaveamento está mais abaixo. 👇
friendly-tournament = 🤝 Não há apostas, porque duas pessoas aqui já jogaram { $games } partidas entre si hoje.
match-ready = 🏆 { $players }: a partida do torneio está pronta.
match-thread = 🏆 { $first } x { $second }
button-bracket = Chaveamento

match-not-ready = Sua partida do torneio ainda não está pronta, e eu chamo quando estiver. `/tournament bracket` mostra o chaveamento.
match-in-thread = Sua partida do torneio está em { $thread }. Jogue lá.
match-bystander = Essa partida do torneio é entre { $players }. `/tournament bracket` mostra como estão as outras.
tournament-none = Não há torneio em andamento neste canal. Abra um com `/tournament start`.
tournament-left = { $has_begun ->
    [yes] 🚪 Você saiu do torneio, e o outro lado avança. Se você apostou, perde a aposta.
   *[no] 🚪 Você saiu do torneio. Se você apostou, a aposta voltou para sua carteira.
}
tournament-already-out = Você já está fora deste torneio, então não há de onde sair.
tournament-has-pot = Este torneio já começou e tem apostas ou recompensa, então só a gerência pode cancelá-lo.

## The bracket

bracket-round = { $entrants ->
    [2] Final
    [4] Semifinais
    [8] Quartas de final
    [16] Oitavas de final
   *[other] Fase de { $entrants }
}
bracket-won = { $by_lot ->
    [yes] **{ $winner }** venceu { $loser } no cara ou coroa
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
bracket-no-champion = Não sobrou ninguém, então ninguém vence.
bracket-alt = O chaveamento de um mata-mata para { $entrants } membros.
bracket-picture-bye = sem rival
