## The beast

command-beast = Veja a fera da semana, que o servidor inteiro enfrenta junto
command-caesar-beast = Escolha onde postar a fera da semana, ou ofereça uma recompensa pela queda dela
    .channel = O canal que mostra a saúde e a queda da fera
    .reward = Sorteada uma só vez entre quem caçou, na próxima queda de uma fera
    .coins = Moedas para uma pessoa sorteada entre quem caçou, só na próxima vez que uma fera cair
    .clear = Verdadeiro remove o canal e a recompensa

beast = Fera
beast-button = Fera
beast-lesson =
    Toda semana, o servidor inteiro luta contra uma fera. `/beast` mostra qual é.
    Você ganha uma investida por dia e pode acumular três até o fim da semana. Uma investida dura até { $rounds } rodadas, e a fera não se cura do dano. O nível não conta, então todo mundo ajuda.
    Quando a fera cai, todo mundo que a acertou ganha moedas, principalmente pelo número de investidas. Se ela ainda estiver de pé na segunda-feira, foge, e cada pessoa recebe um terço da sua parte.
beast-rules = Você ganha uma investida por dia, de até { $rounds } rodadas. Todo mundo que acerta a fera ganha moedas quando ela cai.
beast-reason = caçada à fera
beast-way-in = Enfrente a fera com `/beast`.
beast-score = { $damage } de dano
beast-alt = { $beast }, com { $left } de { $health } de saúde.
beast-picture-state = { $stage ->
   *[fallen] Caiu!
    [escaped] Fugiu!
}
beast-try = 🐲 Caçar a fera
beast-try-blurb = O servidor inteiro luta contra ela por uma semana.

beast-escapes = ⏳ A fera foge { $when }.
beast-grows = 📈 Esta fera ganha saúde a cada pessoa que entra na caçada.
beast-prize = 🎁 Quando a fera cair, uma das pessoas que a caçaram leva { $reward }.
beast-fallen = { $beast } caiu!
beast-escaped = { $beast } fugiu
beast-last-blow = 💥 O golpe final: { $member }
beast-prize-won = 🎁 { $member } leva { $reward }!
beast-fallen-pay = Todo mundo que acertou a fera recebe sua parte.
beast-escaped-pay = Todo mundo que acertou a fera recebe um terço da sua parte.
beast-next = A próxima fera chega { $when }.
beast-button-attack = Enfrentar
beast-button-celebrate = Comemorar
beast-celebration = 🎉 { $wording ->
   *[0] Você conta a história da caçada de novo. A fera cresce a cada versão.
    [1] Você posa para uma estátua, com um pé em cima da fera. A tarde é longa para você e para ela.
    [2] Você dança em cima de uma mesa até o dono pedir a mesa de volta.
    [3] Você compra uma miniatura de madeira da fera e derrota essa também.
}

beast-attacks = 🎯 Investidas restantes: **{ $count }**
beast-no-attacks = 🎯 Suas investidas acabaram. A próxima chega { $when }.
beast-attack-waits = ⏸️ Você tem uma investida contra a fera em andamento.
beast-tally = Você é participante nº { $number } da caçada. Investidas: **{ $attacks }** · Dano: **{ $damage }**
beast-share = { $coin } Sua parte é de **{ $coins }**.
beast-paid-last-week = { $coin } A fera da semana passada rendeu { $coins } para você.

beast-round = { $beast } · Rodada { $round }/{ $rounds }
beast-down = { $is_own_blow ->
    [yes] 💥 **Você deu o golpe final!**
   *[no] 🎉 A fera caiu!
}
beast-rest-counts = O resto da sua investida ainda conta.
beast-knocked-out = Você foi a nocaute, mas o dano que causou continua valendo.
beast-result = ⚔️ Sua investida causa { $damage } de dano

beast-reward = A recompensa da fera
beast-draw = sai a pessoa na posição { $nth } da lista, que ainda tem { $hunters }
beast-hunters-in-file = O arquivo lista os números das pessoas da caçada que podiam ganhar. Se a pessoa sorteada estiver banida, ela sai da lista, e o sorteio é refeito.

beast-settings-title = 📜 A fera neste servidor
beast-posted-in = 📣 A saúde e a queda da fera são postadas em { $channel }.
beast-not-posted = 📣 A fera não é postada em nenhum canal. Os membros a veem com `/beast` e `/fight`.
beast-no-prize = 🎁 Não há recompensa pela queda da fera.
beast-settings-advice = `/caesar beast clear:true` remove o canal e a recompensa. `/caesar career` define o prêmio em moedas.
beast-channel-closed = O bot não pode postar em { $channel }. Dê a ele Ver canal, Enviar mensagens e Inserir links nesse canal, ou escolha outro.

## The beasts

beast-name = { $beast ->
   *[bully] O Valentão
    [hydra] A Hidra
    [minotaur] O Minotauro
    [kraken] O Kraken
    [goose] O Grande Ganso
    [cyclops] O Ciclope
    [sphinx] A Esfinge
    [cerberus] Cérbero
}
beast-story = { $beast ->
   *[bully] { $stage ->
       *[alive] O Valentão comeu todos os doces e agora reparou no Coliseu. Ele acha que é um bolo.
        [fallen] O Valentão abre o berreiro e devolve tudo. Algumas coisas vêm levemente mastigadas.
        [escaped] A mãe do Valentão chama para jantar. Ele leva a muralha leste na marmita.
    }
    [hydra] { $stage ->
       *[alive] A Hidra tem nove cabeças, e elas estão em reunião de condomínio. Cinco já votaram por comer a cidade.
        [fallen] As cabeças botam a culpa umas nas outras, dão um nó e rolam para o mar.
        [escaped] A Hidra sai para discutir melhor o assunto. Ela volta quando todas as cabeças acharem uma data. “Vamos marcar!”
    }
    [minotaur] { $stage ->
       *[alive] O Minotauro finalmente achou a saída do labirinto. Como se recusa a pedir informação, agora está perdido na feira.
        [fallen] O Minotauro se senta e aceita um mapa. Ele come o mapa, mas já é um começo.
        [escaped] O Minotauro vira três vezes à esquerda e nunca mais é visto. A loja de cristais respira aliviada.
    }
    [kraken] { $stage ->
       *[alive] O Kraken subiu o rio e entalou nas termas públicas. Ele pegou todas as toalhas.
        [fallen] O Kraken solta tudo, um braço de cada vez. A tampa do ralo estava no último.
        [escaped] O Kraken se espreme ralo abaixo, calçando as melhores sandálias do prefeito. Os quatro pares.
    }
    [goose] { $stage ->
       *[alive] É só um ganso. Ele tem a altura de um templo, e viu a sua coxinha.
        [fallen] O Grande Ganso solta um “quém” baixinho e bota um ovo como pedido de desculpas. A cidade tem omelete para um ano.
        [escaped] O Grande Ganso voa para o sul. Quem mora embaixo da rota deve tirar a roupa do varal.
    }
    [cyclops] { $stage ->
       *[alive] O Ciclope perdeu sua única lente de contato. Está tateando atrás dela, principalmente em cima das casas.
        [fallen] O Ciclope cai de cara no chão, e lá está a lente. Ele agradece a todo mundo e diz que foi mal pelas casas.
        [escaped] O Ciclope pede desculpas a uma árvore, aperta a mão de uma torre e some morro acima.
    }
    [sphinx] { $stage ->
       *[alive] A Esfinge está deitada no meio da avenida. Só passa quem resolver a charada, e ela esqueceu qual era.
        [fallen] “Uma toalha!”, grita a Esfinge ao cair. “A resposta era uma toalha!” A pergunta continua desaparecida.
        [escaped] A Esfinge lembra que deixou o feijão no fogo, quatro mil anos atrás.
    }
    [cerberus] { $stage ->
       *[alive] O cão do submundo achou o portão aberto. Ele tem três cabeças, uma bolinha só, e quer brincar com você.
        [fallen] Cérbero vira de barriga para cima, cansado e feliz. São necessárias duzentas pessoas para fazer carinho.
        [escaped] Alguém lá embaixo sacode um pacote de petiscos. Lá se vai Cérbero, e o chafariz vai junto.
    }
}
