command-candy-royale = Comece um jogo para até 500 pessoas. É só apertar Entrar e assistir à história
    .reward = Para quem vencer; só a gerência pode oferecer uma recompensa
    .stake = Moedas que cada participante aposta
    .starts = Quanto tempo a sala fica aberta, como 90s ou 10m; por padrão, 2 minutos
    .crowd = Se dá para se esconder e torcer. Nunca com aposta; com prêmio, só se você ativar
    .coins = Um prêmio que o bot paga; só a gerência pode oferecer um
    .theme = Onde a história se passa; por padrão, o jogo sorteia um tema

royale = Candy Royale
royale-tagline = Entre com um clique e assista. Vence a última pessoa que sobrar.
royale-lesson = `/candy royale` começa uma partida para até { $seats } pessoas. Se ninguém entrar, computadores jogam com você.
royale-rules = A cada { $seconds } segundos, você acha, perde ou rouba doces. Depois, o Valentão elimina um terço das pessoas: as que têm menos doces. Vence a última que sobrar. Você não precisa apertar nada. O botão 🔮 mostra como você está indo.
royale-own-scenes = A gerência adiciona cenas deste servidor com `/story add` e marca uma noite de jogos com `/schedule add`.

## The lobby

royale-invitation = { $host } abre um Candy Royale. Quem vai sobrar no final?
royale-crowd = 🙈 Você pode se esconder uma vez, para ficar a salvo por uma rodada. 📣 Se você está fora ou só assistindo, pode torcer por um Distrito. Cada participante do Distrito com mais torcida ganha { $cheer } doces.
royale-no-crowd = ⚖️ Todo mundo tem a mesma chance. Ninguém pode se esconder, e a torcida não dá doces.
royale-computers-fill = Entram computadores até completar { $full } participantes.
royale-pays = Com { $members } membros ou mais, todo mundo recebe { $coins }, e quem vencer recebe mais.
royale-needs-two = Precisa de 2 membros ou mais. Com { $few } ou menos, conta como uma das { $games } partidas com aposta que dois membros podem jogar entre si por dia.

## Themes

theme-name = { $theme ->
   *[forest] A floresta
    [fair] O parque de diversões
    [seaside] A praia
    [haunted] A casa mal-assombrada
    [moon] A Lua
}
theme-opening = { $theme ->
   *[forest] 🌲 **{ $name }.** Os pirulitos já estão maduros no pé, e os saguis contrataram um advogado.
    [fair] 🎡 **{ $name }.** As luzes estão acesas, sobraram poucos parafusos da montagem, e o Valentão paga meia.
    [seaside] 🏖️ **{ $name }.** A maré baixou, já tem areia nos doces, e o Valentão chegou às cinco para guardar lugar.
    [haunted] 👻 **{ $name }.** A porta se abre sozinha. Os fantasmas pedem para ninguém reparar na bagunça, e confessam que também têm medo do Valentão.
    [moon] 🌙 **{ $name }.** Não tem ar, e quase não tem gravidade. O Valentão veio assim mesmo, a pé e de chinelo.
}
theme-event = { $theme ->
   *[fair] { $event ->
       *[gold] Sorte Grande
        [rain] Amostra Grátis
        [theft] Marmelada na Barraca
        [tough-luck] Quem Lidera Paga
    }
    [seaside] { $event ->
       *[gold] Tesouro Enterrado
        [rain] Onda de Água Doce
        [theft] Pedágio da Areia
        [tough-luck] Baldinho Furado
    }
    [haunted] { $event ->
       *[gold] Gaveta Secreta
        [rain] Doces ou Travessuras
        [theft] Apagão
        [tough-luck] Maldição da Vaquinha
    }
    [moon] { $event ->
       *[gold] Cratera de Caramelo
        [rain] Chuva de Meteoros
        [theft] Buraco Negro
        [tough-luck] Gravidade Zero
    }
}

## Districts

royale-district = Distrito { $number }, { $number ->
   *[1] Largo do Pirulito
    [2] Costa do Cacau
    [3] Cais da Rosquinha
    [4] Pedreira do Biscoito
    [5] Cachoeira do Glacê
    [6] Serra do Sorvete
    [7] Vale do Mel
    [8] Chapada da Pipoca
    [9] Alto da Cereja
    [10] Praia Azedinha
    [11] Curva do Pretzel
    [12] Brejo do Beijinho
}

## A round

royale-caption = { $round ->
    [0] { $left } na largada
   *[other] Rodada { $round } · { $left ->
        [1] resta { $left }
       *[other] restam { $left }
    }
}
royale-opening = { $wording ->
   *[0] Os portões se abrem. **{ $entrants }** participantes de { $districts } Distritos entram como se tivesse tocado o sinal do recreio.
    [1] **{ $entrants }** participantes de { $districts } Distritos se alinham. O apito da largada era de chocolate, então alguém grita “já!”.
    [2] O prefeito promete ser breve. Na página nove, **{ $entrants }** participantes de { $districts } Distritos largam por conta própria.
    [3] **{ $entrants }** participantes de { $districts } Distritos juram jogar limpo. Nunca se viu tanto dedo cruzado.
    [4] Lá longe, o Valentão acorda na rede e fareja o ar: **{ $entrants }** participantes, de { $districts } Distritos, de bolsos cheios.
}
royale-find-yourself = Todo mundo começa com a mesma quantidade de doces. **Meu destino** mostra seu Distrito.
royale-countdown = ⏳ A rodada { $round } acontece { $when }.
royale-coming = A rodada { $round } traz { $event }
royale-forecast = { $event ->
   *[gold] Alguém vai achar de 1 a { $most } doces.
    [rain] Todo mundo vai ganhar { $rain } doces.
    [theft] Quem estiver em lugar ímpar (1º, 3º, 5º…) vai perder metade dos doces.
    [tough-luck] Quem liderar vai dar até metade dos seus doces a outras pessoas.
}
royale-hid = 🙈 { $players } { $count ->
    [1] se esconde e tenta
   *[other] se escondem e tentam
} mastigar baixinho.
royale-hiding-failed = 🙈 Quase todo mundo se esconde atrás da mesma moita. Não engana ninguém.
royale-theft = O Valentão leva metade dos doces de quem está em lugar ímpar. { $leader } liderava e perde { $lost ->
    [1] { $lost } doce
   *[other] { $lost } doces
}.
royale-tough-luck = { $given ->
    [0] { $leader } lidera, mas não tem doces suficientes para dividir.
    [1] { $leader } lidera e precisa dar { $given } doce a quem tem menos.
   *[other] { $leader } lidera e precisa dar { $given } doces a quem tem menos.
}
royale-cheered = 📣 { $cheers ->
    [1] Uma voz solitária torce
   *[other] { $cheers } vozes torcem
} pelo { $district }{ $gain ->
    [0] {"."}
   *[other] : **+{ $gain }** para cada.
}
royale-chase = **{ $wording ->
   *[0] O Valentão vem correndo.
    [1] Lá vem o Valentão.
    [2] O chão treme.
    [3] O Valentão confere os bolsos.
    [4] Alguém grita “Sebo nas canelas!”.
} { $count ->
    [1] Uma pessoa está fora.
   *[other] { $count } pessoas estão fora.
}**
royale-also-out = 💨 Também fora: { $players }.
royale-who-is-out = Quem saiu
royale-out-title = 💨 Quem saiu na rodada { $round }: { $count }
royale-meeting = ⚔️ { $meeting ->
   *[revenge] { $wording ->
       *[0] { $victim } esperava desde a rodada { $round } para dar o troco em { $thief }. Não foi em bala.
        [1] { $thief } roubou { $victim } na rodada { $round }. { $victim } guardou a notinha.
        [2] { $victim } rouba { $thief } pela rodada { $round }, e já conta com os cem anos de perdão.
    }
    [robbed-again] { $wording ->
       *[0] { $thief } também roubou { $victim } na rodada { $round }. Já está virando débito automático.
        [1] “Você de novo?”, diz { $victim } a { $thief }. O último encontro foi na rodada { $round }, no mesmo bolso.
        [2] { $thief } rouba { $victim } outra vez, e pergunta se tem cartão fidelidade.
    }
    [thief-out] { $wording ->
       *[0] { $victim } dá tchauzinho para { $thief }. A rodada { $round } manda lembranças.
        [1] { $thief } está fora. { $victim }, vítima na rodada { $round }, faz questão de segurar a porta.
        [2] Quem contou ao Valentão onde estava { $thief }? { $victim } assobia e pensa na rodada { $round }.
        [3] { $victim } lamenta muito a saída de { $thief }, mão leve da rodada { $round }. Os fogos são coincidência.
        [4] { $thief } sai, com os doces da rodada { $round }. { $victim } acha que ficou barato.
    }
    [overtaken] { $wording ->
       *[0] { $victim } já tem mais que { $thief }, mão leve da rodada { $round }, e conta tudo em voz alta.
        [1] Depois do roubo da rodada { $round }, { $victim } ultrapassa { $thief }, devagar e buzinando.
        [2] { $victim } passa por { $thief } de bolsos cheios. Desde a rodada { $round }, eles têm cadeado.
    }
    [victim-out] { $wording ->
       *[0] { $victim } sai, e espera { $thief } lá fora para uma conversinha sobre a rodada { $round }.
        [1] { $thief } roubou { $victim } na rodada { $round }, e agora manda flores. São roubadas.
        [2] { $victim } sai de ré, apontando para { $thief }. A rodada { $round } não vai ficar assim.
    }
}
royale-alt = { $caption }. O Valentão, o evento da rodada e quem continua no jogo.

## What a member can do

royale-hide = Esconder
royale-my-fate = Meu destino
royale-cheer-menu = 📣 Não está jogando? Torça por um Distrito
royale-cheer-for = { $district } · { $left ->
    [1] resta { $left }
   *[other] restam { $left }
}
royale-hiding = 🙈 Você se esconde nesta rodada, então o Valentão não pode ir atrás de você. Isso não funciona se quase todo mundo se esconder.
royale-cheering = 📣 Nesta rodada, você torce pelo { $district }.
royale-still-in = Você ainda está jogando. Vai poder torcer quando estiver fora.
royale-already-out = Você está fora, então não pode se esconder. Você pode torcer por um Distrito no menu.
royale-hid-before = Você já se escondeu uma vez nesta partida. Não precisa apertar mais nada.
royale-nowhere-to-hide = As últimas { $last } pessoas não podem se esconder. Você não precisa apertar mais nada.
royale-no-leaving = Este royale já começou, então você não pode sair. Você não precisa apertar nada.

## My fate

royale-fate-in = 🏃 Você ainda está no jogo: **{ $place }º lugar** de { $left }, com **{ $candy }** 🍬
royale-fate-out = 💨 Você saiu na rodada { $round }: **{ $place }º lugar** de { $entrants }, com **{ $candy }** 🍬
royale-fate-won = 👑 Você venceu: **1º lugar** de { $entrants }, com **{ $candy }** 🍬
royale-fate-watching = { $is_over ->
    [yes] Você não estava neste royale. `/candy royale` abre o próximo.
   *[no] Você não está neste royale. Você pode torcer por um Distrito no menu embaixo da rodada mais recente.
}
royale-fate-hiding = 🙈 Você está se escondendo nesta rodada.
royale-fate-danger = { $may_hide ->
    [yes] ⚠️ Você tem poucos doces, então pode ficar fora em breve. Você pode se esconder uma vez, com o botão 🙈.
   *[no] ⚠️ Você tem poucos doces, então pode ficar fora em breve.
}
royale-fate-cheer = 📣 Você pode torcer por um Distrito a cada rodada.
royale-fate-round = **Rodada { $round }** · { $candy } 🍬
royale-fate-hid = { $worked ->
    [yes] 🙈 Você se escondeu.
   *[no] 🙈 Você se escondeu, mas quase todo mundo também.
}
royale-fate-cheers = Torcida

## The end

royale-calls-winner = 👑 { $winner } vence o Candy Royale!
royale-won = 👑 { $winner } ({ $district }) vence uma partida de { $entrants } participantes, com { $candy ->
    [1] { $candy } doce
   *[other] { $candy } doces
}. { $wording ->
   *[0] O Distrito decreta feriado, e já emenda com o fim de semana.
    [1] Vai ter estátua de goiabada na praça. Não deve passar de domingo.
    [2] O Valentão pede um autógrafo. É para um sobrinho, diz ele.
    [3] Tem desfile em carro de bombeiros, e o dentista vai na frente, sorrindo.
    [4] Essa história vai virar samba-enredo, cantado de boca cheia.
}
royale-practice = A vitória conta no ranking com dois membros ou mais.
royale-honours = Destaques
royale-runner-up = 🥈 Na trave: { $player } ficou em segundo lugar com { $candy }
royale-honour = { $honour ->
   *[thief] 🦝 Mão leve: { $player } roubou { $candy }
    [finder] ✨ Olho de águia: { $player } achou { $candy }
    [loser] 🕳️ Bolso furado: { $player } perdeu { $candy }
}
royale-rivalry = ⚔️ O clássico: { $lost ->
    [0] { $first } tirou { $took } de { $second }, e ficou por isso mesmo
   *[other] { $took ->
        [0] { $second } tirou { $lost } de { $first }, que ainda assim foi mais longe
       *[other] { $first } tirou { $took } de { $second }, perdeu { $lost } no troco e foi mais longe
    }
}
royale-paid = { $coin } Todo mundo recebe **{ $coins }**, em até { $games } royales por dia.
royale-paid-winner = { $coin } { $winner } recebe mais **{ $coins }**.
royale-reason = royale jogado
royale-winner-alt = { $winner } ({ $district }) usa uma coroa, e o Valentão está no chão, derrotado.
royale-picture-last-of = 1º lugar entre { $entrants }
royale-picture-left = Quem resta em cada Distrito
royale-picture-out = Fora: { $count }
royale-picture-everyone = Todo mundo

royale-way-in = Vença um `/candy royale`. Cada membro que você derrota vale um ponto.
royale-score = **{ royale-points }** · { count-wins }
royale-points = { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}

royale-draw-districts = os Distritos são distribuídos pela semente { $seed }
royale-draw-round = as cenas e os desempates vêm da semente { $seed }

## The playground's first screen

royale-try = 👑 Abrir um Candy Royale
royale-try-blurb = Mande uma multidão entrar, aperte Começar e assista.
