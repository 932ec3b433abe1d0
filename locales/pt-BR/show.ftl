command-caesar-show = Ponha dois lutadores da casa em cartaz e deixe a plateia apostar
    .first = Um lutador da casa
    .second = O outro

show = Espetáculo de César
show-lesson = A gerência escala dois lutadores da casa com `/caesar show`. O cartaz dá a chance de cada lado, e você tem { $seconds } segundos para apostar. Depois vem a luta, com posturas sorteadas. Se quem perder ficar de bolsa vazia, mostre seu polegar a César.
show-rules = Aposte de { $least } a { $most } { currency-name } em um lado, uma vez só. Quem acerta divide as apostas de quem erra, na proporção do que apostou, menos { $fee }%. Um empate ou um lado sem apostas devolve todas.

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
show-caption-odds = { $first }% a { $second }%
show-called-off = O espetáculo foi cancelado antes da luta, e todas as apostas foram devolvidas.

## Betting

show-bet-on = Apostar em { $fighter }
show-amount = Quanto? De { $least } a { $most }
show-bad-amount = { $typed } não é aposta. Digite um número inteiro de { $least } a { $most }.
show-bet-placed = { $coin } Você apostou **{ $coins }** em { $fighter }. O que ganhar vai direto para sua carteira.
show-bet-stands = Você já apostou { $coins } em { $fighter }, e aposta feita não se muda. Agora é só assistir.
show-own = Você abriu este espetáculo, então não pode apostar nele. Outra pessoa da gerência pode abrir o próximo.
show-closed = As apostas desse espetáculo já fecharam. Espere o próximo de César.
show-full = Este espetáculo já chegou a { $most } apostas. Espere o próximo.

## The fight

show-salute = Apostas feitas. A dupla saúda César, que está olhando para o outro lado.
show-caption-salute = A saudação
show-odds-were = { $is_upset ->
    [yes] Deu zebra, com { $chance }%!
   *[no] O cartaz dizia { $chance }%.
}
show-no-bets = { $coin } Ninguém apostou.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Cada aposta volta para quem a fez.
   *[no] { $coin } Ninguém apostou em um dos lados, então cada aposta volta para quem a fez.
}
show-thumb = { $verdict ->
   *[spare] Para cima · { $count }
    [kill] Para baixo · { $count }
}
show-thumb-shown = Você mostrou o polegar, e César viu. Agora é com César.
show-verdict-given = César já decidiu, então pode guardar o polegar.

## The playground's first screen

show-try = 🎪 Dar um espetáculo
show-try-blurb = A legião luta. Troque de membro e aposte.
