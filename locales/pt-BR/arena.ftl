command-arena = A Arena: gladiadores, armas e duelos
command-arena-fighters = Liste os lutadores da casa neste canal e os de todos os membros
command-arena-armory = Liste as armas da casa neste canal e as que os membros forjaram
command-arena-rules = Veja as regras de César
command-arena-duel = Desafie o lutador de um membro ou do computador. O nível não conta
    .fighter = Seu lutador; por padrão, seu gladiador
    .opponent = Quem desafiar; por padrão, o computador
    .stake = Moedas que cada lado aposta
command-arena-board = Mostre de novo seu duelo neste canal
command-arena-recruit = Compre outro lutador por 250 moedas. Tente força 10 com saúde 200, ou 15 com 150
    .name = Até 32 caracteres
    .strength = Mais força causa mais dano
    .health = Quanto dano o lutador aguenta
command-arena-retire = Aposente um dos seus lutadores
    .fighter = Qual lutador
command-arena-forge = Crie uma arma sua. Poder 1 custa 70 moedas, poder 5 custa 550, e poder 10 custa 2.050
    .name = Até 32 caracteres
    .kind = Corpo a corpo reforça o Ataque, longo alcance reforça a Finta, e magia reforça a Defesa
    .power = Mais poder causa mais dano
command-arena-arm = Entregue uma arma a um lutador
    .weapon = Qual arma
    .fighter = Quem recebe
command-arena-disarm = Devolva ao arsenal a arma de um lutador
    .fighter = De quem
command-arena-destroy = Derreta uma arma
    .weapon = Qual arma

command-caesar = Gerencie a arena deste canal
command-caesar-fight = Ponha dois lutadores para lutar agora
    .first = Um lutador
    .second = O outro
command-caesar-legion = Adicione três lutadores prontos, com armas: Warrior, Ranger e Mage
command-caesar-recruit = Adicione um lutador da casa
    .name = { command-arena-recruit.name }
    .strength = { command-arena-recruit.strength }
    .health = { command-arena-recruit.health }
command-caesar-dismiss = Remova um lutador
    .fighter = Quem
command-caesar-forge = Adicione uma arma da casa
    .name = { command-arena-forge.name }
    .kind = Corpo a corpo ganha de longo alcance, que ganha de magia, que ganha de corpo a corpo
    .power = { command-arena-forge.power }
command-caesar-arm = { command-arena-arm }
    .weapon = { command-arena-arm.weapon }
    .fighter = { command-arena-arm.fighter }
command-caesar-disarm = { command-arena-disarm }
    .fighter = { command-arena-disarm.fighter }
command-caesar-destroy = { command-arena-destroy }
    .weapon = { command-arena-destroy.weapon }
command-caesar-rules = Mude as regras da arena deste canal
    .reward = Os pontos que um lutador da casa ganha na vitória e perde na derrota
    .armed = Falso para lutas sem armas
    .rounds = Depois de quantas rodadas a luta empata; 0 para não ter limite
command-caesar-verdict = Decida se um lutador que ficou sem pontos vive ou morre
    .fighter = O lutador que espera a decisão
    .verdict = Poupar ou matar
command-caesar-copy = Copie os lutadores, as armas e as regras da casa para outro canal
    .to = Qual canal

arena = A Arena
arena-short = Arena
arena-tagline = Duele com outro membro ou com o computador.
arena-lesson =
    Seus lutadores e suas armas valem em todos os canais. `/arena recruit` compra outro lutador por { $fighter }. Escolha um equilibrado (força 10, saúde 200), um forte (15 e 150) ou um resistente (6 e 240). `/arena forge` cria uma arma (poder 5 custa { $weapon }), e `/arena arm` dá a arma a um lutador.

    Cada canal também tem lutadores da casa, que não pertencem a nenhum membro. A gerência faz o papel de César: `/caesar legion` adiciona lutadores da casa, `/caesar fight` põe dois para lutar, e `/caesar show` deixa todo mundo apostar em uma luta.

    { arena-combat }
arena-combat =
    Nas lutas de César, o dano de um lutador é a força dele mais o poder da arma. Sem arma, o poder é 1. A arma que leva vantagem causa o dobro do dano:
    🗡️ arma corpo a corpo ganha de arma de longo alcance
    🏹 arma de longo alcance ganha de magia
    🔮 magia ganha de arma corpo a corpo
    👊 qualquer arma ganha de quem está sem arma

    Cada lutador da casa tem seus pontos, que não são dinheiro de nenhum membro. Quando um deles perde e fica sem pontos, César decide se ele vive.
arena-way-in = Este é o ranking dos lutadores da casa. A gerência pode adicionar três com `/caesar legion`.
arena-score = { $wins ->
    [1] **{ $wins }** vitória
   *[other] **{ $wins }** vitórias
} · pontos: { $purse }
arena-reason-recruit = recrutamento de lutador
arena-reason-forge = arma forjada
arena-reason-melt = arma derretida
arena-reason-revival = salvou um lutador

## Lists

arena-button-fighters = Lutadores
arena-button-armory = Arsenal
arena-button-rules = Regras
arena-fighters-title = 🤺 Lutadores
arena-fighters-empty = Ainda não há lutadores aqui. `/fight` dá um de graça para você. A gerência pode adicionar três com `/caesar legion`.
arena-armory-title = 🗡️ O arsenal
arena-armory-empty = Ainda não há armas aqui. `/arena forge` cria uma para você.
arena-owned-by = pertence a { $owner }
arena-owned-by-house = pertence à casa

fighter-build = força { $strength } · saúde { $health }
fighter-purse = pontos: { $purse }
fighter-unarmed = 👊 sem arma
fighter-condemned = ⚖️ **espera a decisão de César**
fighter-engaged = ⚔️ em duelo ou espetáculo

weapon-kind = { $kind ->
   *[melee] corpo a corpo
    [ranged] longo alcance
    [magic] magia
}
weapon-described = { $name } ({ $kind }, poder { $power })
weapon-listed = { $name } · { $kind } · poder { $power }
weapon-held = com { $fighter }
weapon-on-rack = fora de uso

arena-rules-title = 📜 As regras de César
arena-rules-changed = 📜 As regras mudaram
arena-decree =
    💰 Pontos por luta: **{ $reward }**. O lutador da casa ganha esses pontos na vitória e os perde na derrota
    { $armed ->
       *[yes] ⚔️ Lutas **com armas**
        [no] ⚔️ Lutas **sem armas**
    }
    { $limit ->
        [0] ⏱️ Limite de rodadas: **nenhum**
       *[other] ⏱️ Limite de rodadas: **{ $limit }, depois empate**
    }

## The herald

herald-title = 🏛️ Notícias da arena
herald-title-caesar = 🏛️ Está feito, César
herald-recruited = { $fighter } entra na arena, sem arma, com força { $strength } e saúde { $health }.
herald-forged = A nova arma está pronta: **{ $weapon }**.
herald-paid = Você pagou { $coins }.
herald-refunded = Você recebe { $coins } em troca.
herald-owner = Pertence a { $owner }.
herald-dismissed = { $fighter } deixa a arena para sempre.
herald-armed = { $fighter } agora usa **{ $weapon }**.
herald-disarmed = { $fighter } fica sem arma, e { $weapon } volta ao arsenal.
herald-destroyed = { $weapon } derrete na forja.
herald-left-unarmed = { $fighter } fica sem arma.
herald-weapon-stays = { $weapon } fica no arsenal.
herald-weapon-returns = { $weapon } volta ao arsenal.
herald-legion = Entraram na arena: { $names }.
herald-legion-present = Esses lutadores e as armas deles já estão aqui.

herald-next-equip = { $forge } cria uma arma, e { $arm } dá a arma a um lutador.
herald-next-arm = { $arm } põe uma arma na mão de um lutador.
herald-next-recruit = { $recruit } adiciona um novo lutador.
herald-next-forge = { $forge } cria outra.
herald-next-fight = `/caesar fight` começa uma luta.
herald-next-duel = `/arena duel` começa um duelo.
herald-next-legion = Experimente `/caesar fight first:Warrior second:Ranger`.

removal-question-title = 🏛️ Tem certeza, César?
removal-question = { $name } pertence a { $owner } e sumiria de todos os canais para sempre. Essa pessoa mantém o nível e as estrelas, mas não recebe nada de volta.
copy-question-title = 🏛️ Substituir aquela arena?
copy-question = { $channel } já tem uma arena, César. A cópia substitui os lutadores, as armas e as regras da casa por lá. Os membros ficam com o que é deles.
copy-done-title = 🏛️ A arena foi copiada
copy-done = Suas regras, { $fighters ->
    [1] { $fighters } lutador
   *[other] { $fighters } lutadores
} e { $weapons ->
    [1] { $weapons } arma
   *[other] { $weapons } armas
} agora também estão em { $channel }. O que mudar em uma arena não muda na outra.
copy-losses = O que a casa perde naquele canal: { $names }.
copy-brings-nothing = Esta arena não tem lutador nem arma da casa, então nada entra no lugar.
copy-onto-itself = Essa é a mesma arena, porque um tópico usa a arena do canal em que está. Escolha outro canal.

## Refusals

fighter-not-found = { $case ->
    [several] { $typed } combina com mais de um lutador: { $names }. Digite o nome exato.
    [near] Não há lutador com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há lutador com o nome { $typed } aqui. Recrute alguém primeiro.
}
weapon-not-found = { $case ->
    [several] { $typed } combina com mais de uma arma: { $names }. Digite o nome exato.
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
fighter-over-budget = Esse lutador ficaria forte demais. Tente força 10 com saúde 200, força 15 com saúde 150, ou força 6 com saúde 240.
fighter-is-engaged = { $fighter } está em um desafio, duelo, torneio ou espetáculo. Tente de novo quando acabar.
fighter-is-condemned = { $fighter } só pode lutar depois que a gerência decidir se vive ou morre, com `/caesar verdict`. Sem decisão, fica livre depois de um dia.
fighter-is-unarmed = { $fighter } já está sem arma.
fighter-against-itself = Um lutador não pode enfrentar a si mesmo. Escolha dois lutadores diferentes.

## A fight

fight-title = ⚔️ Uma luta para César
fight-bare-hands = 👊 sem arma
fight-a-weapon = uma arma
fight-advantage = **dano em dobro**
fight-round = **Rodada { $round }** · { $first } causa { $dealt }, { $second } causa { $taken }
fight-health = Saúde restante: { $first } { $left }, { $second } { $right }
fight-rounds-skipped = *…mais { $rounds ->
    [1] { $rounds } rodada igual
   *[other] { $rounds } rodadas iguais
}…*
fight-won = 🏆 { $winner } vence na rodada { $round }!
fight-both-stand = 🤝 Deu empate: ninguém caiu até o fim da rodada { $round }.
fight-both-fall = 🤝 Deu empate: os dois lados caem na rodada { $round }.
fight-purses = 💰 A recompensa de { $reward } vai para os pontos do lutador, e nenhum membro a recebe. Os pontos agora são: { $winner } **{ $won }**, { $loser } **{ $lost }**.
fight-at-mercy = ⚖️ Quem perdeu ficou sem pontos, então a gerência decide se vive ou morre.
fight-plea = ⚖️ { $fighter } perdeu e ficou sem pontos. Vive ou morre, César?

fight-alt = { $first } luta contra { $second }, com { $left } e { $right } de saúde. { $caption }.
fight-caption-round = Rodada { $round }
fight-caption-victory = Vitória na rodada { $round }
fight-caption-forfeit = O oponente desistiu
fight-caption-draw = Empate
fight-picture-versus = VS

## Caesar's verdict

verdict-spare = Poupar
verdict-kill = Matar
verdict-spared = César tem piedade e poupa { $fighter }, que pode voltar a lutar.
verdict-killed = O polegar de César aponta para baixo. { $fighter } morre, e sua arma, se houver, volta ao arsenal.
verdict-thumb-up = Polegar para cima
verdict-thumb-down = Polegar para baixo
verdict-not-due = Não há nada para decidir sobre { $fighter }. César só decide quando quem perde fica sem pontos.
verdict-given = Isso já foi decidido. `/arena fighters` mostra quem ainda espera uma decisão.

## Duels

duel = Duelo
duels = Duelos
duel-tournament = Torneio de duelos
duel-matches = duelos
duels-way-in = Enfrente outro membro com `/arena duel`.
duels-lesson =
    `/arena duel` desafia o lutador de um membro, ou o computador, se você não indicar um oponente.
    Os duelos são de igual para igual: o nível não conta, e toda arma tem poder { $power }. A arma dá { $percent }% mais dano a uma jogada: corpo a corpo reforça o Ataque, longo alcance reforça a Finta, e magia reforça a Defesa.
    Você leva duas habilidades, que escolhe com `/arena skills`.
duel-stances = **Ataque** vence **Finta**, Finta vence **Defesa**, Defesa vence Ataque.
duel-rules = A cada rodada, os dois lados escolhem em segredo: { duel-stances } A melhor escolha causa o dobro do dano, e a pior, a metade.
duel-gauntlet = { $host } quer duelar.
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
    [better] { $fighter } escolheu { $stance } e causou **{ $dealt }**, que é o dobro do dano!
    [worse] { $fighter } escolheu { $stance } e causou **{ $dealt }**, que é a metade do dano.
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
duel-forfeited = ⏰ { $quitter } deixou de jogar três vezes e perde. 🏆 { $winner } vence!
duel-both-forfeited = ⏰ { $quitters } deixaram de jogar três vezes, então dá empate.
duel-draw-stance = a jogada sorteada é { $stance }

duel-no-fighter = Você precisa de um lutador seu. `/fight` dá o primeiro, e `/arena recruit` vende outros.
duel-which-fighter = Qual dos seus lutadores entra?
duel-pick-fighter = Escolha um lutador

## The playground's first screen

arena-try = 🏛️ Convocar a legião
arena-try-blurb = Depois, comece uma luta com /caesar fight.
