command-arena = A Arena: gladiadores, armas e duelos
command-arena-fighters = Liste os lutadores da casa neste canal e os de todos os membros
command-arena-armory = Liste as armas da casa neste canal e as que os membros forjaram
command-arena-rules = Veja as regras de César
command-arena-duel = Desafie o lutador de um membro de igual para igual, ou duele com o computador
    .fighter = Seu lutador; por padrão, seu gladiador
    .opponent = Quem desafiar; por padrão, o computador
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
    .kind = Corpo a corpo reforça o Ataque; distância, a Finta; e magia, a Defesa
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
    .kind = Corpo a corpo vence distância, distância vence magia, magia vence corpo a corpo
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
arena-tagline = Duele com outro membro ou com o computador.
arena-lesson =
    Seus lutadores e suas armas valem em todos os canais. `/arena recruit` traz mais um lutador por { $fighter }, com { $points } × força + saúde ≤ { $budget }. `/arena forge` cria uma arma (poder 5 custa { $weapon }), e `/arena arm` faz a entrega.

    Cada canal também tem os lutadores da casa, e a gerência faz o papel de César: `/caesar legion` enche a arena, `/caesar fight` promove uma luta, e `/caesar show`, uma em que todo mundo pode apostar.

    { arena-combat }
arena-combat =
    Nas lutas de César, um golpe vale força + poder da arma (mãos nuas têm 1). Com vantagem, vale o dobro:
    🗡️ corpo a corpo vence distância
    🏹 distância vence magia
    🔮 magia vence corpo a corpo
    👊 qualquer arma vence mãos nuas

    Só os lutadores da casa têm bolsa. Quem perde e fica de bolsa vazia aguarda o veredito de César.
arena-way-in = Ele classifica os lutadores da casa. A gerência os convoca com `/caesar legion`.
arena-score = { $wins ->
    [1] **{ $wins }** vitória
   *[other] **{ $wins }** vitórias
} · bolsa { $purse }
arena-reason-recruit = recrutamento de lutador
arena-reason-forge = arma forjada
arena-reason-melt = arma derretida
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
herald-recruited = { $fighter } entra na arena, sem arma, com força { $strength } e saúde { $health }.
herald-forged = Os ferreiros entregam **{ $weapon }**.
herald-paid = Você pagou { $coins }.
herald-refunded = Você recebe { $coins } em troca.
herald-owner = Pertence a { $owner }.
herald-dismissed = { $fighter } deixa a arena para sempre.
herald-armed = { $fighter } empunha **{ $weapon }**.
herald-disarmed = { $fighter } fica sem arma, e { $weapon } volta ao arsenal.
herald-destroyed = { $weapon } derrete na forja.
herald-left-unarmed = { $fighter } fica sem arma.
herald-weapon-stays = { $weapon } fica no arsenal.
herald-weapon-returns = { $weapon } volta ao arsenal.
herald-legion = A legião entra marchando: { $names }.
herald-legion-present = A legião já está aqui, até a última lâmina.

herald-next-equip = { $forge } cria uma arma, e { $arm } faz a entrega.
herald-next-arm = { $arm } põe uma arma na mão de um lutador.
herald-next-recruit = { $recruit } preenche a vaga.
herald-next-forge = { $forge } cria outra.
herald-next-fight = `/caesar fight` abre os jogos.
herald-next-duel = `/arena duel` arruma uma briga.
herald-next-legion = Experimente `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Tem certeza, César?
removal-question = { $name } pertence a { $owner } e sumiria de todos os canais para sempre. Essa pessoa mantém o nível e as estrelas, mas não recebe nada de volta.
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
copy-brings-nothing = Esta arena não tem lutador nem arma da casa, então nada entra no lugar.
copy-onto-itself = Essa é esta mesma arena: um tópico usa a do seu canal. Escolha outro canal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } serve para mais de um lutador: { $names }. Digite o nome exato.
    [near] Não há lutador com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há lutador com o nome { $typed } aqui. Recrute alguém primeiro.
}
weapon-not-found = { $case ->
    [several] { $typed } serve para mais de uma arma: { $names }. Digite o nome exato.
    [near] Não há arma com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há arma com o nome { $typed } aqui. Forje uma primeiro.
}
weapon-gone = Essa arma não existe mais. `/fight` mostra as que você ainda tem, em Mochila.
arena-other-owner = Essa arma e esse lutador têm donos diferentes. Um lutador só pode usar armas do próprio dono.
arena-not-the-houses = { $fighter } pertence a um membro, e aqui é preciso um lutador da casa. `/caesar legion` traz três.
fighter-gone = Quem você escolheu já deixou a arena. `/arena fighters` lista quem está aqui.
fighter-name-taken = Já há quem lute com o nome { $name }. Escolha outro.
weapon-name-taken = Já existe uma arma com o nome { $name }. Escolha outro.
arena-full-of-fighters = Uma arena comporta até { $most } lutadores. César precisa abrir espaço primeiro.
arena-full-of-weapons = Uma arena comporta até { $most } armas. César precisa abrir espaço primeiro.
fighter-owns-too-many = Cada membro pode ter até { $most } lutadores. Use `/arena retire` primeiro.
weapon-owns-too-many = Cada membro pode ter até { $most } armas forjadas. Use `/arena destroy` primeiro.
arena-not-yours = { $name } não pertence a você. Escolha entre o que é seu, ou use `/arena recruit` ou `forge`.
fighter-over-budget = Essa combinação custa { $cost } pontos, e o limite é { $budget }: { $points } × força + saúde. Tente força 10 e saúde 200.
fighter-is-engaged = { $fighter } está em um desafio, duelo, torneio ou espetáculo. Tente de novo quando acabar.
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

fight-alt = { $first } contra { $second }, com suas armas e sua saúde. { $caption }.
fight-caption-round = Rodada { $round }
fight-caption-victory = Vitória na rodada { $round }
fight-caption-forfeit = Vitória por W.O.
fight-caption-draw = Empate
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Poupar
verdict-kill = Executar
verdict-spared = César tem piedade e poupa { $fighter }, que pode voltar a lutar.
verdict-killed = O polegar de César aponta para baixo. { $fighter } morre, e sua arma, se houver, volta ao arsenal.
verdict-thumb-up = Polegar para cima
verdict-thumb-down = Polegar para baixo
verdict-not-due = { $fighter } não aguarda veredito. Ele só cabe quando quem perde fica de bolsa vazia.
verdict-given = Esse veredito já foi dado. `/arena fighters` mostra quem aguarda um.

## Duels

duel = Duelo
duels = Duelos
duel-tournament = Torneio de duelos
duel-matches = duelos
duels-way-in = Enfrente outro membro com `/arena duel`.
duels-lesson =
    `/arena duel` desafia o lutador de um membro, ou o computador, se você não indicar um oponente.
    Os duelos são de igual para igual: o nível não conta, e toda arma tem poder { $power }. Corpo a corpo soma { $percent }% ao Ataque; distância, à Finta; e magia, à Defesa.
    Você leva duas habilidades, que escolhe com `/arena skills`.
duel-stances = **Ataque** vence **Finta**, Finta vence **Defesa**, Defesa vence Ataque.
duel-rules = A cada rodada, os dois lados escolhem em segredo: { duel-stances } A melhor escolha causa o dobro do dano, e a pior, a metade.
duel-gauntlet = { $host } atira a luva na areia.
duel-terms = { $limit ->
    [0] 📜 Não há limite de rodadas.
    [1] 📜 Dá empate depois de { $limit } rodada.
   *[other] 📜 Dá empate depois de { $limit } rodadas.
}
duel-already = Você já está em um duelo neste canal. Veja com `/arena board`.

duel-strike = Ataque
duel-feint = Finta
duel-parry = Defesa
duel-round-title = Duelo · Rodada { $round }
duel-opening = Os portões sobem, e a plateia prende a respiração.
duel-is-even = Os duelos são de igual para igual: o nível não conta, toda arma tem poder { $power }, e você leva suas duas habilidades de `/arena skills`.
duel-prompt = Escolha em segredo. { duel-stances }
duel-has-chosen = ✅ já escolheu
duel-nameless = Alguém sem nome
duel-trainer = O Treinador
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

duel-no-fighter = Você precisa de um lutador seu. `/fight` dá o primeiro, e `/arena recruit` vende outros.
duel-which-fighter = Qual dos seus lutadores entra?
duel-pick-fighter = Escolha um lutador

## The playground's first screen

arena-try = 🏛️ Convocar a legião
arena-try-blurb = Depois, promova uma luta com /caesar fight.
