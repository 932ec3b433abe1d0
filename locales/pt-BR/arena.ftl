command-arena = A Arena: gladiadores, armas e duelos
command-arena-fighters = Liste os lutadores desta arena
command-arena-armory = Liste as armas desta arena
command-arena-rules = Veja as regras de César
command-arena-duel = Desafie o lutador de um membro, ou um da casa para treinar
    .fighter = Seu lutador
    .opponent = Quem desafiar
    .stake = Moedas que cada lado põe no pote
command-arena-board = Mostre de novo seu duelo neste canal
command-arena-recruit = Recrute um lutador seu por 250 moedas: 10 x força + saúde vai até 300
    .name = Até 32 caracteres
    .strength = A força, somada a cada golpe
    .health = A saúde: quanto dano aguenta
command-arena-retire = Aposente um dos seus lutadores
    .fighter = Quem
command-arena-forge = Forje uma arma sua por 50 + 20 x poder ao quadrado, em moedas
    .name = Até 32 caracteres
    .kind = Corpo a corpo vence distância, distância vence magia, magia vence corpo a corpo
    .power = O poder, somado a cada golpe
command-arena-arm = Entregue uma arma a um lutador
    .weapon = Qual arma
    .fighter = Quem recebe
command-arena-disarm = Devolva ao arsenal a arma de um lutador
    .fighter = De quem
command-arena-destroy = Derreta uma arma
    .weapon = Qual arma

command-caesar = Governe a arena deste canal
command-caesar-fight = Promova uma luta
    .first = Um lutador
    .second = O outro
command-caesar-legion = Convoque Warrior, Ranger e Mage, com suas armas
command-caesar-recruit = Adicione um lutador da casa
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Remova um lutador
    .fighter = Quem
command-caesar-forge = Adicione uma arma da casa
    .name = { command-arena-forge.name }
    .kind = { command-arena-forge.kind }
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Mude as regras que você dita
    .reward = O que ganha quem vence e paga quem perde
    .armed = Falso para lutas de mãos nuas
    .rounds = Depois de quantas rodadas a luta empata; 0 para não ter limite
command-caesar-verdict = Poupe ou execute um lutador de bolsa vazia
    .fighter = Quem aguarda o veredito
    .verdict = Polegar para cima ou para baixo
command-caesar-copy = Copie os lutadores, as armas e as regras da casa para outro canal
    .to = Qual canal

arena = A Arena
arena-short = Arena
arena-tagline = Crie um gladiador e parta para o duelo.
arena-lesson =
    Cada canal tem uma arena, e a gerência faz o papel de César: `/caesar legion` enche a arena, `/caesar fight` promove uma luta, e `/caesar show`, uma em que todo mundo pode apostar.

    { arena-combat }

    Para lutar com um gladiador seu, leia **Duelos** no menu.
arena-combat =
    Um golpe vale força + poder da arma (mãos nuas têm 1). Com vantagem, vale o dobro:
    🗡️ corpo a corpo vence distância
    🏹 distância vence magia
    🔮 magia vence corpo a corpo
    👊 qualquer arma vence mãos nuas
    Quem perde e fica de bolsa vazia aguarda o veredito de César.
arena-way-in = `/arena recruit` traz um lutador.
arena-score = { $wins ->
    [1] **{ $wins }** vitória
   *[other] **{ $wins }** vitórias
} · bolsa { $purse }
arena-reason-recruit = recrutamento de lutador
arena-reason-forge = arma forjada
arena-reason-revival = salvou um lutador

## Lists

arena-button-fighters = Lutadores
arena-button-armory = Arsenal
arena-button-rules = Regras
arena-fighters-title = 🤺 Lutadores
arena-fighters-empty = A areia está deserta. `/arena recruit` traz um lutador seu, e César pode convocar a legião com `/caesar legion`.
arena-armory-title = 🗡️ O arsenal
arena-armory-empty = As prateleiras estão vazias. `/arena forge` cria uma arma sua.
arena-owned-by = pertence a { $owner }
arena-owned-by-house = pertence à casa

fighter-build = força { $strength } · saúde { $health }
fighter-purse = bolsa { $purse }
fighter-unarmed = 👊 sem arma
fighter-condemned = ⚖️ **aguarda o veredito de César**
fighter-engaged = ⚔️ em duelo ou espetáculo

weapon-kind = { $kind ->
   *[melee] corpo a corpo
    [ranged] distância
    [magic] magia
}
weapon-described = { $name } ({ $kind }, poder { $power })
weapon-listed = { $name } · { $kind } · poder { $power }
weapon-held = com { $fighter }
weapon-on-rack = na prateleira

arena-rules-title = 📜 As regras de César
arena-rules-changed = 📜 Cumpra-se o decreto, César
arena-decree =
    💰 Recompensa de **{ $reward }**: quem vence ganha, quem perde paga
    { $armed ->
       *[yes] ⚔️ Lutas **com armas**
        [no] ⚔️ Lutas **sem armas**
    }
    { $limit ->
        [0] ⏱️ Limite de rodadas: **nenhum**
       *[other] ⏱️ Limite de rodadas: **{ $limit }, depois empate**
    }

## The herald

herald-title = 🏛️ O arauto proclama
herald-title-caesar = 🏛️ Está feito, César
herald-recruited = { $fighter } entra na arena, sem arma, com força { $strength }, saúde { $health } e uma bolsa de { $purse }.
herald-forged = Os ferreiros entregam **{ $weapon }**.
herald-paid = Você pagou { $coins }.
herald-dismissed = { $fighter } deixa a arena para sempre.
herald-armed = { $fighter } empunha **{ $weapon }**.
herald-disarmed = { $fighter } fica sem arma, e { $weapon } volta ao arsenal.
herald-destroyed = { $weapon } derrete na forja.
herald-left-unarmed = { $fighter } fica sem arma.
herald-weapon-stays = { $weapon } fica no arsenal.
herald-weapon-returns = { $weapon } volta ao arsenal.
herald-belongs = { $name } pertence a { $owner }.
herald-belonged = { $name } pertencia a { $owner }.
herald-legion = A legião entra marchando: { $names }.
herald-legion-present = A legião já está aqui, até a última lâmina.

herald-next-equip = { $forge } cria uma arma, e { $arm } faz a entrega.
herald-next-arm = { $arm } põe uma arma na mão de um lutador.
herald-next-recruit = { $recruit } preenche a vaga.
herald-next-forge = { $forge } cria outra.
herald-next-fight = `/caesar fight` abre os jogos.
herald-next-duel = `/arena duel` arruma uma briga.
herald-next-legion = Experimente `/caesar fight first:Warrior second:Ranger`.

copy-question-title = 🏛️ Substituir aquela arena?
copy-question = { $channel } já tem uma arena, César. A cópia substitui os lutadores, as armas e as regras da casa por lá. Os membros ficam com o que é deles.
copy-done-title = 🏛️ O império cresce, César
copy-done = Suas regras, { $fighters ->
    [1] { $fighters } lutador
   *[other] { $fighters } lutadores
} e { $weapons ->
    [1] { $weapons } arma
   *[other] { $weapons } armas
} agora também estão em { $channel }, e daqui em diante seguem o próprio caminho.
copy-losses = Baixas da casa por lá: { $names }.
copy-disarmed = Sem arma, porque ela era da casa: { $fighters }.
copy-owned = { $fighter } (de { $owner })
copy-brings-nothing = Esta arena não tem lutador nem arma da casa, então nada entra no lugar.
copy-skipped = De fora, porque membros de lá já usam os mesmos nomes: { $names }.
copy-onto-itself = Essa é esta mesma arena: um tópico usa a do seu canal. Escolha outro canal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } serve para mais de um lutador: { $names }. Digite o nome exato.
    [near] Não há lutador com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há lutador com o nome { $typed } aqui. A arena está vazia: recrute alguém primeiro.
}
weapon-not-found = { $case ->
    [several] { $typed } serve para mais de uma arma: { $names }. Digite o nome exato.
    [near] Não há arma com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há arma com o nome { $typed } aqui. O arsenal está vazio: forje uma primeiro.
}
fighter-gone = Quem você escolheu já deixou a arena. `/arena fighters` lista quem está aqui.
fighter-name-taken = Nesta arena já há quem lute com o nome { $name }. Escolha outro.
weapon-name-taken = Esta arena já tem uma arma com o nome { $name }. Escolha outro.
arena-full-of-fighters = Uma arena comporta até { $most } lutadores. César precisa abrir espaço primeiro.
arena-full-of-weapons = Uma arena comporta até { $most } armas. César precisa abrir espaço primeiro.
fighter-owns-too-many = Você tem { $most } lutadores aqui, que é o máximo. Aposente um com `/arena retire`.
weapon-owns-too-many = Você tem { $most } armas aqui, que é o máximo. Derreta uma com `/arena destroy`.
arena-not-yours = { $name } não pertence a você. Escolha entre o que é seu, ou use `/arena recruit` ou `forge`.
fighter-over-budget = Essa combinação custa { $cost } pontos, e o limite é { $budget }: { $points } × força + saúde. Tente força 10 e saúde 200.
fighter-is-engaged = { $fighter } está em um desafio, duelo, torneio ou espetáculo, e só fica livre, com sua arma, quando acabar.
fighter-is-condemned = { $fighter } aguarda o veredito de César. A gerência decide com `/caesar verdict`; depois de um dia, vem o perdão.
fighter-is-unarmed = { $fighter } já está sem arma.
fighter-against-itself = Ninguém luta contra a própria sombra. Escolha dois lutadores diferentes.

## A fight

fight-title = ⚔️ Ave, César! Quem vai lutar te saúda
fight-bare-hands = 👊 mãos nuas
fight-a-weapon = uma arma
fight-advantage = **vantagem ×2**
fight-round = **Rodada { $round }** · { $first } causa { $dealt }, { $second } causa { $taken }
fight-health = Saúde restante: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…mais { $rounds ->
    [1] { $rounds } rodada igual
   *[other] { $rounds } rodadas iguais
}…*
fight-won = 🏆 { $winner } vence na rodada { $round }!
fight-both-stand = 🤝 Empate: ninguém caiu até o fim da rodada { $round }. As bolsas não mudam.
fight-both-fall = 🤝 Empate: queda dupla na rodada { $round }. As bolsas não mudam.
fight-purses = 💰 A recompensa é de { $reward }. Bolsas: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ A bolsa vazia deixa quem perdeu à mercê de César.
fight-plea = ⚖️ { $fighter } jaz na areia de bolsa vazia e aguarda seu veredito, César.

fight-alt = { $first } contra { $second }, com a saúde rodada a rodada. { $caption }.
fight-caption-round = Rodada { $round }
fight-caption-victory = Vitória na rodada { $round }
fight-caption-forfeit = Vitória por W.O.
fight-caption-draw = Empate
fight-picture-versus = VS
fight-picture-weapon = Arma
fight-picture-arms = { $kind ->
   *[melee] corpo
    [ranged] distância
    [magic] magia
} { $power }
fight-picture-bare-hands = Mãos nuas
fight-picture-unarmed = sem arma
fight-picture-strength = força { $strength }
fight-picture-round = rodada

## Caesar's verdict

verdict-spare = Poupar
verdict-kill = Executar
verdict-spared = César tem piedade e poupa { $fighter }, que pode voltar a lutar.
verdict-killed = O polegar de César aponta para baixo. { $fighter } morre, e sua arma, se houver, volta ao arsenal.
verdict-revived = O polegar de César aponta para baixo, mas uma vida sai da carteira! { $fighter } sobrevive com uma bolsa de { $purse }.
verdict-thumb-up = Polegar para cima
verdict-thumb-down = Polegar para baixo
verdict-saved = Escapa com uma vida
verdict-not-due = { $fighter } não aguarda veredito. Ele só cabe quando quem perde fica de bolsa vazia.
verdict-given = Esse veredito já foi dado. `/arena fighters` mostra quem aguarda um.

## Duels

duel = Duelo
duels = Duelos
duel-tournament = Torneio de duelos
duel-matches = duelos
duels-way-in = Enfrente outro membro com `/arena duel`.
duels-lesson =
    `/arena recruit` traz um lutador por { $fighter }, com { $points } × força + saúde ≤ { $budget }.
    `/arena forge` cria uma arma (poder 5 custa { $weapon }), e `/arena arm` faz a entrega.
    `/arena duel` desafia o lutador de um membro, ou um da casa para treinar.
duel-stances = **Ataque** vence **Finta**, Finta vence **Defesa**, Defesa vence Ataque.
duel-rules = A cada rodada, os dois lados escolhem em segredo: { duel-stances } A melhor escolha causa o dobro do dano, e a pior, a metade.
duel-gauntlet = { $host } atira a luva na areia.
duel-terms = { $limit ->
    [0] 📜 A bolsa de quem vence leva **{ $reward }** da de quem perde, sem limite de rodadas.
    [1] 📜 A bolsa de quem vence leva **{ $reward }** da de quem perde. Dá empate depois de { $limit } rodada.
   *[other] 📜 A bolsa de quem vence leva **{ $reward }** da de quem perde. Dá empate depois de { $limit } rodadas.
}
duel-already = Você já está em um duelo neste canal. Veja com `/arena board`.

duel-strike = Ataque
duel-feint = Finta
duel-parry = Defesa
duel-round-title = Duelo · Rodada { $round }
duel-opening = Os portões sobem, e a plateia prende a respiração.
duel-prompt = Escolha em segredo. { duel-stances }
duel-has-chosen = ✅ já escolheu
duel-nameless = Alguém sem nome
duel-in-round = **Na rodada { $round }**
duel-blow = { $edge ->
    [better] { $fighter } escolheu { $stance } e causou **{ $dealt }**, um golpe duplo!
    [worse] { $fighter } escolheu { $stance } e causou **{ $dealt }**, só a metade.
   *[even] { $fighter } escolheu { $stance } e causou **{ $dealt }**.
}
duel-colour = *{ $clash ->
    [strike] { $wording ->
       *[0] { $loser } está no meio de uma firula linda quando { $winner } simplesmente bate.
        [1] { $loser } grita “olha o passarinho!”. { $winner } não olha.
        [2] { $winner } não entende de ginga, e passa por cima.
        [3] { $loser } faz que vai, não vai, e { $winner } vai.
        [4] { $winner } só tem uma ideia, e ela entra na cabeça de { $loser }.
    }
    [feint] { $wording ->
       *[0] { $loser } faz uma defesa de cinema. { $winner } está no outro canto.
        [1] { $winner } avisa que a sandália desamarrou, e { $loser } confere.
        [2] { $winner } dá um drible da vaca, e { $loser } procura até agora.
        [3] { $winner } ameaça um espirro. { $loser } baixa a guarda para dizer “saúde”.
        [4] { $loser } espia por cima do escudo para ver aonde { $winner } foi.
    }
    [parry] { $wording ->
       *[0] { $loser } vem com tudo, e o escudo de { $winner } toca feito sino de igreja.
        [1] { $winner } dá licença, e { $loser } ataca a parede. Olé!
        [2] { $loser } manda um golpe caprichado, e { $winner } devolve com juros.
        [3] { $winner } nem se mexe. { $loser } cuida do resto.
        [4] { $loser } anuncia o ataque feito carro da pamonha, e { $winner } escuta.
    }
   *[even] { $wording ->
       *[0] Transmimento de pensação!
        [1] É como ver alguém brigar com o espelho.
        [2] A plateia começa a gritar “marmelada!”.
        [3] A mesma ideia dos dois lados, e o mesmo arrependimento.
        [4] Sobe muita poeira, e ouve-se um “foi mal”.
    }
}*
duel-resigned = 🏳️ { $quitter } desiste. 🏆 { $winner } vence!
duel-forfeited = ⏰ { $quitter } perde por W.O. depois de três faltas. 🏆 { $winner } vence!
duel-both-forfeited = ⏰ W.O. duplo de { $quitters }, então dá empate.
duel-draw-stance = a postura sorteada é { $stance }

swap-button = Trocar de arma
swap-rule = 🔄 Até a primeira jogada, cada lado pode trocar em segredo para uma arma sua que esteja livre. A rodada 1 revela as duas.
swap-question = 🔄 Que arma você leva para a areia? Ninguém mais vê isto antes da rodada 1.
swap-menu = Escolha uma arma
swap-choice = { $is_held ->
    [yes] Manter { $name } ({ $kind } { $power })
   *[no] { $name } ({ $kind } { $power })
}
swap-done = { $is_held ->
    [yes] 🔄 Você fica com { $weapon }.
   *[no] 🔄 Você vai lutar com { $weapon }, se a arma ainda estiver na prateleira na rodada 1.
}
swap-revealed = 🔄 Surpresa! { $fighter } trocou para { $weapon }.
swap-none = Você não tem nenhuma arma livre para a troca. `/arena forge` cria uma.
swap-gone = Essa arma não está mais livre. Aperte Trocar de arma de novo.
swap-too-late = Só dá para trocar antes da primeira jogada. Lute com o que tem na mão.

duel-no-fighter = Você precisa de um lutador seu que esteja livre nesta arena. `/arena recruit` traz um.
duel-which-fighter = Qual dos seus lutadores entra? Quem entrar fica como está até a eliminação.
duel-pick-fighter = Escolha um lutador

## The playground's first screen

arena-try = 🏛️ Convocar a legião
arena-try-blurb = Depois, promova uma luta com /caesar fight.
