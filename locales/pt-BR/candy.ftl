command-candy = Caça-Doces: junte doces e fuja do Valentão
command-candy-party = Abra uma sala em que todo mundo joga; computadores ocupam as vagas
    .rounds = Quantas rodadas; por padrão, 6
    .stake = Moedas que cada participante põe no pote
command-candy-host = Diga quem joga e narre os eventos
    .players = Por exemplo: Saci 5, Dona Benta 4. Deixe em branco para abrir um formulário
command-candy-gold = Mina de Ouro: alguém ganha doces
    .player = Quem achou a mina
    .amount = Quantos doces
command-candy-rain = Chuva de Doces: todo mundo ganha 2
command-candy-theft = Assalto: quem está em 1º, 3º, 5º... lugar perde a metade
command-candy-tough-luck = Maré de Azar: quem lidera dá 1 a cada rival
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
candy-gold = { $player } tropeça em um tesouro de { $amount ->
    [1] { $amount } doce
   *[other] { $amount } doces
}.
candy-rain = Os Distritos mandam paraquedas, e todo mundo ganha { $rain }.
candy-theft = O Valentão leva metade dos doces de { $players }.
candy-theft-foiled = O Valentão só encontra escudos.
candy-tough-luck = { $leader } tem que dividir: um doce por pessoa, do último lugar para cima.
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
    👹 **Assalto** o Valentão leva metade de quem está em 1º, 3º, 5º…
    🍀 **Maré de Azar** quem lidera paga 1 a cada rival

    Quem fica sem doces sai do jogo. **Desfazer** corrige um deslize. Aperte **Encerrar**, e vence quem tiver mais doces.
hosted-opening = Os Distritos estão de olho, e o Valentão anda à solta.
hosted-caption = Começa a caçada
hosted-prompt = { $host } escolhe o próximo evento.
hosted-finish = Encerrar
hosted-undo = Desfazer
hosted-undone = ↩️ O último evento foi desfeito.
hosted-nothing-to-undo = Não há evento para desfazer: só dá para desfazer o último, e uma vez só.
hosted-no-leaving = Na partida narrada, só quem narra está à mesa. Encerre com `/candy end`.
candy-left = 🚪 Você saiu da partida de { $game }. { $is_forfeit ->
    [yes] Conta como derrota, e sua aposta, se houver, fica no pote.
   *[no] Sua aposta, se havia, voltou para a carteira.
}
hosted-stopped = A partida foi interrompida, e ninguém vence.
hosted-not-ranked = Fora do ranking: para valer, precisa de duas pessoas e um evento.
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
roster-ambiguous = O item { $entry } é ambíguo. Separe os nomes com vírgula, como em `Saci 5, Dona Benta 4`; nome que termina em número leva dois-pontos, como em `Camisa 10: 5`.
roster-bad-candy = No item { $entry }, os doces precisam ser um número inteiro de 1 a { $most }.
roster-repeated = O item { $entry } aparece duas vezes na lista. Use nomes diferentes; nome que termina em número leva dois-pontos, como em `Time 1: 10, Time 2: 10`.
roster-bad-name = { $fault ->
    [empty] O item { $entry } tem o nome vazio; digite de 1 a { $longest } caracteres.
    [long] O item { $entry } tem um nome longo demais; use até { $longest } caracteres.
    [control] O item { $entry } tem um caractere de controle no nome; digite de novo sem ele.
   *[invisible] O item { $entry } tem um nome invisível; use pelo menos um caractere que apareça.
}

gold-form-title = Mina de Ouro
gold-form-player = Quem achou a mina?
gold-form-amount = Quantos doces?
gold-bad-amount =
    Quantidade de doces inválida... ignorando
    Ela precisa ser um número inteiro de 1 a { $most }.
gold-no-player =
    Nome inválido... ignorando
    { $case ->
        [several] { $typed } serve para mais de uma pessoa: { $names }. Digite o nome exato.
        [near] Não há ninguém com o nome { $typed } aqui. O que chega mais perto: { $names }.
       *[none] Não há ninguém com o nome { $typed } aqui.
    }

## The party

party = Festa dos Doces
party-tagline = Passe a perna na turma e no Valentão.
party-way-in = Jogue com outros membros em `/candy party`.
party-lesson = `/candy party` abre uma sala para até { $seats }. Sem companhia? Computadores completam.
party-summary = Você começa com { $candy } doces, e vence quem tiver mais no fim. A cada rodada, você fica sabendo que evento vem aí e escolhe em segredo:
party-invitation = { $host } chama os Distritos para uma caçada de **{ $rounds } rodadas**.
party-computers-fill = Computadores completam até { $full }.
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
    [swipe] Surrupiar
    [guard] Vigiar
    [shield] Escudo
}
party-forage-effect = +{ $gain }
party-dig-effect = +{ $gain }, uma vez em { $odds }
party-swipe-effect = { $gain } de quem está logo acima (o 1º lugar tira do 2º)
party-guard-effect = +{ $gain }, e quem tentar surrupiar paga { $fine } a você
party-shield-effect = gaste um e não perca nada; uma vez por partida

party-opening = Os portões se abrem. Os Distritos estão de olho, e o Valentão anda à solta.
party-round = Rodada { $round } de { $rounds }
party-district = Distrito { $district }
party-coming = Esta rodada termina em { $event }
party-forecast-gold = Alguém de sorte vai achar de 1 a { $most } doces.
party-forecast-rain = Todo mundo vai ganhar { $rain }. Rodada segura para subir.
party-forecast-theft = O Valentão vai levar metade de quem estiver em 1º, 3º, 5º… Fique em um lugar par!
party-forecast-tough-luck = Quem liderar vai pagar 1 a cada rival. O bom é ficar em segundo lugar.
party-your-move = Sua jogada
party-prompt = Escolha em segredo. Dá para trocar até o último ✅.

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
   *[other] 🦝 { $thief } surrupiou { $taken } de { $victim }{ $wording ->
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
party-more-swipes = 🦝 Mais { $more } { $more ->
    [1] tentou
   *[other] tentaram
} a sorte lá embaixo.
party-forfeited = ⏰ W.O. de { $players } na rodada { $round }, por { $misses } faltas seguidas.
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
   *[other] Na rodada { $round }, você escolheu **{ party-choice }**. Dá para trocar até todo mundo escolher.
}
party-reckoning = O acerto de contas

party-eliminated = Você está fora desta partida. Fique para assistir e entre na próxima.
party-shield-used = Só dá para erguer um escudo por partida, e você já ergueu. Escolha outra coisa.
party-reason-shield = erguido em uma festa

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
