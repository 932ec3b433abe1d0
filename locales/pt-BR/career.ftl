## The career

command-fight = Lute com seu gladiador: lutas diárias, níveis, habilidades e armas
command-gladiator = Veja um gladiador: nível, habilidades, arma e progresso
    .member = De quem; por padrão, o seu
command-caesar-career = Mude as regras da carreira no servidor inteiro
    .bouts = Lutas premiadas por dia; começa em 5
    .pay = As moedas das lutas, da liga e da fera, em porcentagem do normal; começa em 100

career = Carreira de gladiador
career-tagline = Decifre seu oponente, ganhe estrelas e fique mais forte a cada dia.
career-lesson =
    `/fight` dá um gladiador a você e começa sua primeira luta.
    A cada rodada, você escolhe uma jogada. { duel-stances }
    Seu oponente mostra três manias e, em segredo, segue uma delas { $times } vezes em cada { $of }. Descubra qual é e use isso para vencer.
    Uma vitória rende uma estrela, experiência, moedas e, às vezes, uma arma. A cada dois níveis, você ganha uma habilidade.
    Todo dia você recebe novas lutas premiadas, e treinar é de graça. `/leaderboard board:road` mostra quem tem mais estrelas.
career-try = 🏟️ Começar a carreira
career-try-blurb = Vença sua primeira luta e pule um dia para ter mais.
career-reason-bout = vitória em luta
career-reason-aid = uso em luta
career-reason-temper = arma aprimorada

career-rules-title = 📜 A carreira neste servidor
career-rules =
    Lutas premiadas por dia: **{ $bouts }**. Cada membro pode acumular até { $most }.
    Prêmio: **{ $pay }%** do normal.
    -# As novas lutas chegam no dia seguinte. O prêmio de uma luta já começada não muda.

## The home screen

career-welcome-title = 🏟️ A estrada para Roma
career-welcome =
    Seis cidades e trinta oponentes separam você do Coliseu.
    Aperte **Lutar**. Você ganha um gladiador e uma espada, e seu primeiro oponente já está esperando.
career-home-title = 🏟️ Seu gladiador
career-level = Nível **{ $level }** ({ $earned }/{ $cost } XP)
career-level-top = Nível **{ $level }**, o máximo
career-progress = 🗺️ { $city } · ⭐ { $stars }/{ $all }
career-next = A seguir: { $opponent } { $stars }
career-bouts = 🎟️ Lutas premiadas restantes: **{ $count }**
career-no-bouts = 🎟️ Suas lutas premiadas acabaram. Outras chegam { $when }.
career-bout-waits = ⏸️ Você tem uma luta em andamento. Aperte **Lutar** para continuar.
career-skill-waits = ✨ Você pode escolher uma nova habilidade. Aperte **Habilidades**.
career-stronger-weapon = 🎒 Você tem uma arma mais forte do que a que está na sua mão. Aperte **Mochila**.
career-could-temper = 🔥 Sua arma é fraca para esta cidade, e você pode pagar para aprimorá-la. Aperte **Mochila**.
career-without-gladiator = Você não tem mais lutador, mas seu nível e suas estrelas estão guardados. Um novo lutador custa { $price }.
career-no-gladiator = Você não tem gladiador. Use `/fight` para ganhar um.
career-button-fight = Lutar
career-button-practice = Treinar
career-button-home = Início
career-button-road = Estrada
career-button-gear = Mochila
career-button-skills = Habilidades
career-button-recruit = Recrutar
career-button-own = Meu gladiador
gladiator-alt = { $name } em { $city }.
career-picture-level = Nível { $level }

## A fight against habits

habit = { $habit ->
   *[strikes] Escolhe ⚔️ Ataque.
    [feints] Escolhe 🌀 Finta.
    [parries] Escolhe 🛡️ Defesa.
    [copies] Copia a última jogada que você fez.
    [counters] Escolhe o que vence a última jogada que você fez.
    [yields] Escolhe o que perde para a última jogada que você fez.
    [repeats] Repete a própria jogada anterior.
    [forwards] Segue esta ordem: ⚔️ → 🌀 → 🛡️ → ⚔️
    [backwards] Segue esta ordem: ⚔️ → 🛡️ → 🌀 → ⚔️
    [keeps-win] Se venceu, repete a jogada. Senão, segue a ordem: ⚔️ → 🌀 → 🛡️ → ⚔️
    [keeps-loss] Se perdeu, repete a jogada. Senão, segue a ordem: ⚔️ → 🌀 → 🛡️ → ⚔️
    [takes-winner] Escolhe a jogada que venceu a última rodada. Se deu empate, repete.
    [takes-unused] Escolhe a jogada que ninguém fez na última rodada. Se deu empate, repete.
    [angry] Escolhe ⚔️ Ataque depois de perder uma rodada. Senão, escolhe 🛡️ Defesa.
    [proud] Escolhe 🌀 Finta depois de vencer uma rodada. Senão, escolhe ⚔️ Ataque.
    [alternates] Escolhe 🛡️ Defesa depois da própria Finta. Senão, escolhe 🌀 Finta.
    [counters-late] Escolhe o que vence a jogada que você fez duas rodadas atrás.
}
board-habits = { $name } segue uma destas manias, { $times } vezes em cada { $of }:
board-new-habit = ⚠️ { $name } mudou de mania depois da rodada { $round }:
board-hint = { $rounds ->
    [0] Para vencer agora: { $answer }
   *[other] Jogadas que combinam: { $fitted } de { $rounds } · Para vencer agora: { $answer }
}
board-round = { $edge ->
    [won] ✅ Você escolheu { $mine }, que vence { $theirs }.
    [lost] ❌ Você escolheu { $mine }, que perde para { $theirs }.
   *[tied] ➖ Os dois lados escolheram { $mine }.
} Você causa **{ $dealt }** e sofre **{ $taken }**.
board-helped = ✨ Isto ajudou você: { $helpers }
board-both-fell = Os dois lados caíram. Quem não perdeu a rodada se levanta com 1 de saúde.
board-rules = ⚔️ Ataque vence 🌀 Finta. 🌀 Finta vence 🛡️ Defesa. 🛡️ Defesa vence ⚔️ Ataque.
board-weapon = Sua arma: { $bonus }.
board-last-round = A luta acaba depois da rodada { $round }. Aí vence quem tiver a barra de saúde mais cheia.
board-habit-was = 🔎 A mania era: { $habit }
board-habits-were =
    🔎 A primeira mania era: { $first }
    🔎 A segunda era: { $second }
board-caption = { $is_won ->
    [yes] Vitória
   *[no] Derrota
}

## A bout on the road

bout = Luta
bout-title = { $is_paid ->
   *[yes] { $opponent } · Rodada { $round }
    [no] { $opponent } · Treino · Rodada { $round }
}
bout-first-round = A primeira jogada é sempre sorteada, então escolha qualquer uma. Depois, observe o padrão.
bout-hints-end = As dicas aparecem nas suas três primeiras estrelas e em todos os treinos.
bout-champion-changes = Campeões mudam de mania quando chegam à metade da saúde.
bout-shielded = 🔰 Seu escudo vai barrar o golpe da próxima rodada que você perder.
bout-down = Você caiu! Com uma ❤️ vida, você se levanta com metade da saúde. Você pode usar uma vida ou um escudo por dia.
bout-give-up-question = Quer desistir? Você perde esta luta e não ganha experiência por ela. Você também pode sair agora e continuar depois.
bout-button-shield = Usar escudo ({ $count })
bout-button-life = Usar vida ({ $count })
bout-button-accept = Aceitar derrota
bout-button-give-up = Desistir
bout-button-weapon = Ver a arma
bout-button-share = Compartilhar
bout-result = { $is_won ->
    [yes] 🏆 Vitória contra { $opponent }
   *[no] 💀 Derrota contra { $opponent }
}
bout-was-practice = Foi um treino, então não rende nada.
bout-shield-kept = 🔰 Você não precisou do seu escudo, então fica com ele.
bout-no-second-aid = ❤️ Você não pôde usar uma vida, porque já usou um escudo ou uma vida hoje.
bout-experience = **+{ $experience } XP**
bout-level-up = 🎉 Você chega ao **nível { $level }**! Agora tem mais força e mais saúde.
bout-drop = 🎁 Você acha { $weapon } ({ $kind }, poder { $power })!
bout-duplicate = 🎁 Você acha { $weapon } de novo. A arma que você já tinha agora tem poder { $power }.
bout-champion-opens = 👑 Quem tem o título da cidade agora aceita enfrentar você: **{ $champion }**
bout-city-opens = 🗺️ A estrada segue para **{ $city }**! Lá, o poder das armas conta até { $cap }.
bout-road-ends = 🏛️ O título de Roma é seu! As lutas continuam, e agora o poder das armas conta até { $cap }.

draw-habits-in-file = O arquivo lista em ordem as três manias do oponente.
draw-habit = o oponente fica com a mania { $nth } entre as { $habits } possíveis
draw-follows-habit = o oponente segue a mania
draw-drop = { $drops ->
    [yes] você acha uma arma
   *[no] você não acha nenhuma arma
}
draw-rarity = a raridade é o número { $nth } de 100, e quanto maior, mais rara a arma
draw-weapon = a arma é a número { $nth } de { $weapons }
draw-challenger = a próxima luta é contra { $name }

## The road

road = A estrada
road-way-in = Vença uma luta com `/fight`.
road-score = { $stars ->
    [1] { $stars } estrela
   *[other] { $stars } estrelas
}
road-menu = Veja um oponente
road-alt = Um mapa das seis cidades, acima dos oponentes de { $city }. Suas estrelas: { $stars }.
road-rules = Cada vitória em luta premiada rende uma estrela. Vença quem tem o título da cidade para abrir a próxima.
road-champion-locked = 🔒 { $champion } tem o título da cidade. Estrelas que ainda faltam aqui: { $stars }
road-habits = **Manias**
road-figures = Golpe { $attack } · Saúde { $health }
road-level = Esta estrela é indicada para o nível { $level }. Você está no nível { $own }.
road-prize = Se vencer, você ganha { $coins }.
road-no-prize = Se vencer, você ganha experiência, mas nenhum pagamento, porque ele está desligado neste servidor.
road-all-stars = Você já ganhou as seis estrelas contra este oponente.

## Gear

gear-title = 🎒 Sua mochila
weapon-alt = Uma imagem desta arma: { $weapon }.
weapon-picture-power = Poder { $power }
gear-none = Você não tem arma. Vença lutas para achar uma, ou use `/arena forge`.
gear-menu = Escolha uma arma para usar ou aprimorar
gear-in-hand = ✊ **Na sua mão**
gear-holding = Na sua mão agora: { $weapon }
gear-temper-offer = 🔥 Aprimorar aumenta o poder dela para { $power }. Isso custa { $price }, e você tem { $held }.
gear-at-cap = { $is_on_road ->
   *[yes] Nesta cidade, o poder de uma arma conta até { $cap }. Vença quem tem o título da cidade para aumentar esse limite.
    [no] Nenhuma arma pode ter poder maior que { $cap }.
}
gear-melt-question = Quer derreter { $weapon }? Você recebe { $coins }. Não dá para desfazer, mas a arma continua na sua coleção.
gear-melted = ♨️ Você derrete { $weapon } e recebe { $coins }.
gear-button-wield = Equipar
gear-button-temper = Aprimorar ({ $price })
gear-button-melt = Derreter
gear-button-collection = Coleção
gear-button-appearance = Nome e físico

collection-title = 📖 Coleção: { $found }/{ $all }
collection-alt = As { $all } armas. As que você ainda não achou aparecem escuras. Você achou { $found }.
collection-odds =
    Ao vencer uma luta premiada, você tem { $chance }% de chance de achar uma arma. Cada campeão sempre deixa cair uma na primeira vez que você o vence.
    { $wins ->
        [1] Sua próxima vitória em luta premiada garante uma.
       *[other] Você tem uma garantida em até { $wins } vitórias em lutas premiadas.
    }
collection-rarity = { $rarity } · { $usual }% dos achados, { $champions }% contra campeões

appearance-title = Seu gladiador
appearance-grown = Na estrada, no nível { $level }: força { $strength }, saúde { $health }.
appearance-advice = Todas as mudanças são de graça. Cada ponto a mais de força custa 10 de saúde.
appearance-name-label = Nome
appearance-menu = Escolha outro lutador como seu gladiador
appearance-button-name = Renomear
appearance-button-face = Novo rosto
appearance-button-stronger = Mais força
appearance-button-tougher = Mais saúde

## Skills on the road

skills-title = ✨ Suas habilidades
skills-choose = **Escolha uma nova habilidade**
skills-in-use = **Em uso na estrada: { $count }/{ $most }**
skills-spare = **Fora de uso:** { $skills }
skills-next = Você poderá escolher uma nova habilidade no nível { $level }.

## The public card

card-title = 🏟️ Gladiador
card-no-gladiator = { $member } ainda não tem gladiador. `/fight` dá um a cada membro.
card-beat-champion = 👑 { $member } venceu { $champion } e levou o título de { $city }!
card-found = 🎁 { $member } achou { $weapon }!
card-shared-already = Você já compartilhou isso. `/gladiator` mostra seu gladiador a qualquer hora.
