command-caesar-show = Comece uma luta entre dois lutadores da casa, em que os membros podem apostar
    .first = Um lutador da casa
    .second = O outro

show = Espetáculo de César
show-lesson = A gerência escolhe dois lutadores da casa com `/caesar show`. Você vê a chance de cada um vencer e tem { $seconds } segundos para apostar. Depois eles lutam com jogadas sorteadas. Se quem perder ficar sem pontos, você pode votar se vive ou morre.
show-rules = Você pode apostar uma vez, de { $least } a { $most } { currency-name }. Quem acerta divide as apostas de quem erra, e quem apostou mais leva uma parte maior. O bot fica com { $fee }% das apostas de quem erra. Se der empate, ou se todo mundo apostar no mesmo lutador, todas as apostas são devolvidas.

## The card

show-opening = { $wording ->
   *[0] Trombetas! Areia! Azeitona pela hora da morte! Façam suas apostas.
    [1] Os leões estão de folga e vieram assistir, pagando meia. Façam suas apostas.
    [2] O oráculo consultou os astros, e eles dizem: “façam suas apostas”.
    [3] Entram duas lendas, e uma sai de carrinho de mão. Façam suas apostas.
    [4] O pão acabou, mas o circo está garantido. Façam suas apostas.
}
show-chance = { $fighter } vence **{ $chance }%** das vezes
show-draw-chance = 🤝 Esse confronto empata { $chance }% das vezes.
show-pool = { $bets ->
    [0] { $coin } Nenhuma aposta ainda
    [1] { $coin } { $coins } em { $bets } aposta · paga ×{ $pays }
   *[other] { $coin } { $coins } em { $bets } apostas · paga ×{ $pays }
}
show-closes = ⏳ As apostas fecham { $when }.
show-caption-odds = Chances: { $first }% e { $second }%
show-called-off = O espetáculo foi cancelado antes da luta, e todas as apostas foram devolvidas.

## Betting

show-bet-on = Apostar em { $fighter }
show-amount = Quanto? De { $least } a { $most }
show-bad-amount = Não posso usar { $typed } como aposta. Digite um número inteiro de { $least } a { $most }.
show-bet-placed = { $coin } Você apostou **{ $coins }** em { $fighter }. Se acertar, você recebe { currency-name } na sua carteira.
show-bet-stands = Você já apostou { $coins } em { $fighter }, e não dá para mudar a aposta. A luta já vai começar.
show-own = Você abriu este espetáculo, então não pode apostar nele. Outra pessoa da gerência pode abrir o próximo.
show-closed = Não dá mais para apostar nesse espetáculo. Espere o próximo.
show-full = Este espetáculo está lotado, com { $most } apostas. Espere o próximo.

## The fight

show-salute = Apostas feitas. A dupla saúda César, que está olhando para o outro lado.
show-caption-salute = A saudação
show-odds-were = { $is_upset ->
    [yes] Que surpresa: a chance era de só { $chance }%.
   *[no] A chance disso era de { $chance }%.
}
show-no-bets = { $coin } Ninguém apostou.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Cada aposta volta para quem a fez.
   *[no] { $coin } Ninguém apostou em um dos lutadores, então cada aposta volta para quem a fez.
}
show-thumb = { $verdict ->
   *[spare] Poupar · { $count }
    [kill] Matar · { $count }
}
show-thumb-shown = Você já votou. Agora a gerência decide.
show-verdict-given = A gerência já decidiu, então a votação acabou.

## The playground's first screen

show-try = 🎪 Dar um espetáculo
show-try-blurb = A legião luta. Troque de membro e aposte.
