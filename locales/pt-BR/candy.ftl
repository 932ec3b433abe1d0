command-candy = Caça-Doces: junte doces e fuja do Valentão
command-candy-party = Abra uma sala em que todo mundo joga; computadores ocupam as vagas
    .rounds = Quantas rodadas; por padrão, 6
    .stake = Moedas que cada participante aposta
command-candy-host = Diga quem joga e narre os eventos
    .players = Por exemplo: Saci 5, Dona Benta 4. Deixe em branco para abrir um formulário
command-candy-gold = Mina de Ouro: alguém ganha doces
    .player = Quem achou a mina
    .amount = Quantos doces
command-candy-rain = Chuva de Doces: todo mundo ganha 2
command-candy-theft = Assalto: quem está em 1º, 3º, 5º e nos outros lugares ímpares perde metade dos doces
command-candy-tough-luck = Maré de Azar: quem lidera dá 1 doce a cada rival
command-candy-end = Encerre a partida narrada e anuncie quem venceu
command-candy-undo = Desfaça o último evento da partida narrada
command-candy-leave = Saia da festa deste canal, ou da sala de um royale
command-candy-board = Mostre de novo o Caça-Doces deste canal

candy = Caça-Doces
candy-no-game = Não há Caça-Doces em andamento neste canal. Comece com `/candy royale`, `/candy party` ou `/candy host`.
candy-not-hosted = O Caça-Doces deste canal sorteia os próprios eventos. Veja com `/candy board`.

## The events, and the standings

candy-event = { $event ->
   *[gold] Mina de Ouro
    [rain] Chuva de Doces
    [theft] Assalto
    [tough-luck] Maré de Azar
}
candy-event-told = **{ $event }!** { $story }
candy-gold = { $player } acha { $amount ->
    [1] { $amount } doce
   *[other] { $amount } doces
}.
candy-rain = Chove doce, e todo mundo ganha { $rain }.
candy-theft = O Valentão leva metade dos doces de { $players }.
candy-theft-foiled = Os escudos barram o Valentão, e ele não leva nada.
candy-tough-luck = { $leader } tem que dar um doce a cada rival, começando por quem está em último.
candy-tough-luck-shielded = { $leader } se esconde atrás de um escudo e não divide nada.
candy-tough-luck-alone = Quem lidera olha em volta, mas não há a quem pagar.
candy-drop-out = 💀 { $players } { $count ->
    [1] sai
   *[other] saem
} do jogo.
candy-won = { $count ->
    [1] 👑 { $winners } vence com { $candy ->
        [1] { $candy } doce
       *[other] { $candy } doces
    }! Seu Distrito vai à loucura.
   *[other] 👑 { $winners } dividem a vitória, com { $candy ->
        [1] { $candy } doce
       *[other] { $candy } doces
    } cada!
}
candy-no-winner = A arena está vazia. O Valentão ficou com tudo, e ninguém vence.

candy-alt = Os doces em um gráfico de barras: { $bars }.
candy-final-caption = O placar final
candy-picture-empty = Ninguém tem mais doces
candy-picture-out = fora

## The hosted game

hosted-topic = Caça-Doces narrado
hosted-starter = Narrar Caça-Doces
hosted-tagline = Você diz quem joga e narra os eventos.
hosted-lesson =
    Você diz quem joga e narra os eventos: `/candy host players: Saci 5, Iara 4`.

    💰 **Mina de Ouro** alguém ganha quanto você disser
    🌧️ **Chuva de Doces** todo mundo ganha { $rain }
    👹 **Assalto** o Valentão leva metade dos doces de quem está em lugar ímpar (1º, 3º, 5º…)
    🍀 **Maré de Azar** quem lidera dá 1 doce a cada rival

    Quem fica sem doces sai do jogo. O botão ↩️ desfaz o último evento. O botão 🏁 encerra a partida, e vence quem tiver mais doces.
hosted-opening = Os Distritos estão de olho, e o Valentão anda à solta.
hosted-caption = Começa a caçada
hosted-prompt = { $host } escolhe o próximo evento.
hosted-finish = Encerrar
hosted-undo = Desfazer
hosted-undone = ↩️ O último evento foi desfeito.
hosted-nothing-to-undo = Não há nada para desfazer. Você só pode desfazer o último evento, e só uma vez.
hosted-no-leaving = Só quem narra joga esta partida, então não há de onde sair. `/candy end` encerra a partida.
candy-left = 🚪 Você saiu da partida de { $game }. { $is_forfeit ->
    [yes] Isso conta como derrota. Se você apostou, perde a aposta.
   *[no] Se você apostou, a aposta voltou para sua carteira.
}
hosted-stopped = A partida foi interrompida, e ninguém vence.
hosted-not-ranked = Esta partida não entra no ranking, porque para isso precisa de duas pessoas e um evento.
hosted-again = Narrar outra
hosted-throw-party = Dar uma festa

hosted-leaderboard = Caça-Doces narrado
hosted-way-in = Termine uma partida de `/candy host` com duas pessoas e um evento.
hosted-score = { $wins ->
    [1] **{ $wins }** vitória
   *[other] **{ $wins }** vitórias
} · recorde de doces: { $candy }

roster-form-title = Quem entra na arena?
roster-form-label = Um nome por linha, com seus doces
roster-form-example =
    Saci 5
    Dona Benta 4
    Pedro Malasartes
roster-empty = A lista está vazia. Informe de 1 a { $most } nomes, como em `Saci 5, Dona Benta 4`.
roster-too-many = A lista passa de { $most } nomes. Tire alguns.
roster-ambiguous = Não entendi o item { $entry }. Separe os nomes com vírgula, como em `Saci 5, Dona Benta 4`; nome que termina em número leva dois-pontos, como em `Camisa 10: 5`.
roster-bad-candy = No item { $entry }, os doces precisam ser um número inteiro de 1 a { $most }.
roster-repeated = O item { $entry } aparece duas vezes na lista. Use nomes diferentes; nome que termina em número leva dois-pontos, como em `Time 1: 10, Time 2: 10`.
roster-bad-name = { $fault ->
    [empty] O item { $entry } tem o nome vazio; digite de 1 a { $longest } caracteres.
    [long] O item { $entry } tem um nome longo demais; use até { $longest } caracteres.
    [control] O nome do item { $entry } tem um caractere oculto. Digite de novo, sem copiar e colar.
   *[invisible] O item { $entry } tem um nome invisível; use pelo menos um caractere que apareça.
}

gold-form-title = Mina de Ouro
gold-form-player = Quem achou a mina?
gold-form-amount = Quantos doces?
gold-bad-amount =
    A quantidade de doces precisa ser um número inteiro de 1 a { $most }.
gold-no-player =
    { $case ->
        [several] { $typed } combina com mais de uma pessoa: { $names }. Digite o nome exato.
        [near] Não há ninguém com o nome { $typed } aqui. O que chega mais perto: { $names }.
       *[none] Não há ninguém com o nome { $typed } aqui.
    }

## The party

party = Festa dos Doces
party-tagline = Passe a perna na turma e no Valentão.
party-way-in = Jogue com outros membros em `/candy party`.
party-lesson = `/candy party` abre uma sala para até { $seats } pessoas. Se ninguém entrar, computadores jogam com você.
party-summary = Você começa com { $candy } doces. Vence quem tiver mais no fim. A cada rodada, você vê qual evento vem aí e escolhe uma jogada em segredo:
party-invitation = { $host } convida você para uma caça aos doces de **{ $rounds } rodadas**.
party-computers-fill = Entram computadores até completar { $full } participantes.
party-needs-two = Precisa de 2 membros ou mais.
party-computer = { $number ->
   *[0] Computador
    [1] Paçocabot
    [2] Pudimbot
    [3] Cocadabot
    [4] Quindimbot
    [5] Jujubot
}

party-choice = { $choice ->
   *[forage] Coletar
    [dig] Cavar
    [swipe] Roubar
    [guard] Vigiar
    [shield] Escudo
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain } se você tiver sorte (1 chance em { $odds })
party-swipe-effect = tire { $gain } de quem está logo acima de você (quem lidera tira do 2º lugar)
party-guard-effect = +{ $gain }, e quem tentar roubar seus doces paga { $fine } a você
party-shield-effect = use um escudo e não perca nada (uma vez por partida)

party-opening = Os portões se abrem. Os Distritos estão de olho, e o Valentão anda à solta.
party-round = Rodada { $round } de { $rounds }
party-district = Distrito { $district }
party-coming = Esta rodada termina em { $event }
party-forecast-gold = Alguém de sorte vai achar de 1 a { $most } doces.
party-forecast-rain = Todo mundo vai ganhar { $rain } doces. Não há perigo em liderar.
party-forecast-theft = O Valentão vai levar metade dos doces de quem estiver em lugar ímpar (1º, 3º, 5º). O 2º, o 4º e o 6º não perdem nada.
party-forecast-tough-luck = Quem liderar vai dar 1 doce a cada rival. É melhor ficar em segundo lugar.
party-your-move = Sua jogada
party-prompt = Escolha em segredo. Você pode trocar de jogada até todo mundo escolher.

party-in-round = **Na rodada { $round }**
party-foraged = 🌿 Teve coleta de { $players }{ $wording ->
   *[0] {"."}
    [1] {" "}no pé de jujuba.
    [2] , pela regra dos cinco segundos.
    [3] , devagar e sempre.
    [4] {" "}pelas costas de um quati.
}
party-dug-candy = ⛏️ A escavação de { $players } rendeu { $gain }{ $wording ->
   *[0] {"."}
    [1] , com só um pouquinho de barro.
    [2] {" "}e um tatu indignado.
    [3] , direto da marmita de um pirata.
    [4] , e ninguém vai aguentar ouvir essa história.
}
party-dug-dirt = ⛏️ A escavação de { $players } só rendeu terra{ $wording ->
   *[0] {"."}
    [1] , que de longe parecia paçoca.
    [2] , mas o buraco ficou uma beleza.
    [3] {" "}e um pé de chinelo.
    [4] , com mais terra embaixo.
}
party-guarded = 💂 Teve plantão de { $players }{ $wording ->
   *[0] {"."}
    [1] , de cara feia para uma moita.
    [2] , com um pirulito bem afiado.
    [3] , com pausa para o cochilo.
    [4] , com apito e cadeira de praia.
}
party-shielded = 🛡️ Um escudo protegeu { $players }{ $wording ->
   *[0] {"."}
    [1] : rapadura maciça.
    [2] , e ainda fez sombra para o lanche.
    [3] , e até ontem era tampa de panela.
    [4] , e sobraram caretas por cima dele.
}
party-swiped = { $taken ->
    [0] 🦝 { $thief } não tirou nada de { $victim }.
   *[other] 🦝 { $thief } roubou { $taken } de { $victim }{ $wording ->
       *[0] {"."}
        [1] {" "}no meio de um abraço.
        [2] {" "}e deixou um bilhete: “valeu!”.
        [3] {" "}com uma vara de pescar.
        [4] , assobiando como quem não quer nada.
    }
}
party-caught = 🚨 { $guard } flagrou { $thief }{ $wording ->
   *[0] {""}
    [1] {" "}com a boca na botija
    [2] {" "}com uma fantasia de samambaia
    [3] {" "}pondo a culpa no Saci
    [4] {" "}pelo barulho do papel de bala
} e cobrou { $paid }.
party-more-swipes = 🦝 Outras pessoas que tentaram roubar: { $more }.
party-forfeited = ⏰ Fora desde a rodada { $round }, depois de { $misses } rodadas seguidas sem jogar: { $players }.
party-round-closed = 🍬 A rodada { $round } acabou. A festa continua aqui embaixo. 👇
party-left = 🚪 { $players } { $count ->
    [1] saiu
   *[other] saíram
} da festa.
party-more-players = …e mais { $more }.
party-chosen = ✅ Escolhas feitas: { $chosen } de { $players }.
party-peek = { $is_over ->
    [yes] Todo mundo
   *[no] Minha escolha
}
party-own-choice = { $choice ->
    [none] Você ainda não escolheu na rodada { $round }.
    [out] Você está fora desta partida.
   *[other] Na rodada { $round }, você escolheu **{ party-choice }**. Você pode trocar de jogada até todo mundo escolher.
}
party-reckoning = O placar final

party-eliminated = Você está fora desta partida. Fique para assistir e entre na próxima.
party-shield-used = Você já usou um escudo nesta partida. Escolha outra jogada.
party-reason-shield = usado em uma festa

party-draw-event = o evento é { $event }
party-draw-dig = { $pays ->
    [yes] uma escavação rende doces
   *[no] uma escavação só acha terra
}
party-draw-gold-player = o { $place }º lugar acha a mina
party-draw-gold-amount = a mina tem { $candy ->
    [1] { $candy } doce
   *[other] { $candy } doces
}

## The playground's first screen

party-try = 🎉 Dar uma Festa dos Doces
party-try-blurb = Aperte Começar, e três computadores entram com você.
hosted-try = 🍬 Narrar Caça-Doces
hosted-try-blurb = Você escolhe os eventos.
