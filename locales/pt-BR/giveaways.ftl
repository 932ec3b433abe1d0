command-giveaway = Dê um prêmio, em um sorteio que qualquer pessoa pode conferir
command-giveaway-start = Comece um sorteio neste canal
    .prize = O que se ganha
    .duration = Por exemplo: 10m, 2h 30m ou 3 dias; de 10 segundos a 30 dias
    .winners = Quantas pessoas ganham; por padrão, 1
    .role = O cargo necessário para participar
    .reward = A recompensa que o bot entrega a quem ganhar
    .coins = Quanto o bot paga a cada pessoa que ganhar
command-giveaway-end = Faça um sorteio agora
    .giveaway = Qual; por padrão, o último deste canal
command-giveaway-reroll = Sorteie outra pessoa no lugar de alguém que ganhou
    .giveaway = Qual; por padrão, o último deste canal
    .winner = Quem sai; por padrão, o último nome da lista
command-giveaway-edit = Mude o prêmio ou o fim de um sorteio em andamento
    .giveaway = Qual; por padrão, o último deste canal
    .prize = O que se ganha
    .duration = De agora até o fim
command-giveaway-cancel = Cancele um sorteio, sem que ninguém ganhe
    .giveaway = Qual; por padrão, o último deste canal
command-giveaway-list = Veja os sorteios em andamento e os dos últimos 30 dias

giveaway-title = 🎉 Sorteio
giveaway-proof = Sorteio
giveaway-draw = Participante { $number } de { $of }
giveaway-coins = { $coin } Cada pessoa que ganhar recebe **{ $coins }**.
giveaway-coins-left = recebe o que restava com quem ganhou antes: { $coins }
giveaway-reward = 🏆 Com a recompensa { $reward }
giveaway-ends = ⏳ { $winners ->
    [1] O nome de quem ganha sai
   *[other] Os { $winners } nomes sorteados saem
} { $when }. Participar é grátis.
giveaway-role = 🔒 Para membros com { $role }
giveaway-entrants = 🎟️ Participantes até agora: **{ $count }**
giveaway-host = 🎤 Organizado por { $member }
giveaway-enter = Participar
giveaway-entered = 🎟️ { $is_new ->
   *[yes] Você está participando, com o número **{ $number }**. Boa sorte!
    [no] Você já está participando, com o número **{ $number }**.
}
    -# Para conferir o sorteio depois, aperte 🔍 e procure seu código `{ $ticket }` no arquivo.
giveaway-left = 🚪 Você saiu deste sorteio. Para voltar, aperte o botão 🎟️ embaixo dele.
giveaway-turning = 🎡 A roleta está girando… Participantes: **{ $count }**
giveaway-winner = 👑 { $member }, participante { $number }
giveaway-drawn = { $winners ->
    [0] Não deu para sortear ninguém. Participantes: **{ $count }**
   *[other] 🎟️ Participantes: **{ $count }**
}
giveaway-passed-over = ⏭️ Pessoas sorteadas que já não podiam ganhar: **{ $count }**
giveaway-rerolls = 🔁 Sorteios refeitos pela gerência: **{ $count }**
giveaway-call = 🎉 { $winners } { $count ->
    [1] ganha
   *[other] ganham
} { $prize }!
giveaway-cancelled = A gerência cancelou este sorteio.
giveaway-done = ✅ { $what ->
   *[ended] O sorteio de { $prize } está sendo feito. Veja em { $channel }.
    [rerolled] Outra pessoa está sendo sorteada para ganhar { $prize }. O que resta da recompensa, se houver, vai para ela. Veja em { $channel }.
    [spent] Outra pessoa está sendo sorteada para ganhar { $prize }. Quem ganhou antes já não tem o prêmio inteiro, então só o que resta vai para a nova pessoa. Use `/setup grant` se quiser completar. Veja em { $channel }.
    [used-up] Outra pessoa está sendo sorteada para ganhar { $prize }. O tempo da recompensa acabou, então ela não recebe cargo. Veja em { $channel }.
    [edited] O sorteio de { $prize } em { $channel } foi alterado.
    [cancelled] O sorteio de { $prize } em { $channel } foi cancelado.
}

giveaway-over = Esse sorteio já acabou.
giveaway-needs-role = Este sorteio é para membros com { $role }.
giveaway-full = Este sorteio está lotado: já tem { $most } participantes.
giveaway-too-many = Um servidor pode ter { $most } sorteios ao mesmo tempo. Antes, use `/giveaway end` ou `/giveaway cancel` em um deles.
giveaway-bad-prize = Diga qual é o prêmio, com 1 a { $longest } caracteres.
giveaway-short-stock = Cada pessoa sorteada leva uma unidade, e o estoque de { $reward } é só de { $left }. Sorteie menos gente ou reponha com `/rewards edit`.
giveaway-none = Esse sorteio não existe aqui. Escolha uma das sugestões ou use `/giveaway start`.
giveaway-wrong-stage = { $is_open ->
    [yes] O sorteio { $game } ainda está aberto. `/giveaway end` sorteia agora.
   *[no] O sorteio { $game } já acabou. Escolha outra das sugestões.
}
giveaway-own-entry = Você participa deste sorteio, então precisa de Gerenciar servidor para encerrá-lo, mudar o fim dele ou sortear de novo. Peça a outra pessoa da gerência.
giveaway-being-drawn = Esse sorteio está sendo feito agora. Espere o resultado e tente de novo.
giveaway-not-a-winner = { $member } não ganhou esse sorteio. Indique alguém que ganhou.
giveaway-nobody-left = Não sobrou participante que ainda não tenha ganhado, então não há quem sortear.
giveaway-nothing-to-edit = Você não informou nada para mudar. Adicione um prêmio ou uma duração.
giveaway-list-title = 🎉 Sorteios: { $count }
giveaways = Sorteios
giveaway-list-empty = Não há nenhum. `/giveaway start` começa um.
giveaway-line = #{ $game } { $prize } · { $channel } · { $stage ->
   *[open] termina { $when }
    [drawn] sorteado { $when }
    [cancelled] cancelado { $when }
}

## A wheel of names

command-wheel-pick = Deixe a roleta escolher um dos nomes que você der, de graça
    .names = De 2 a 50, separados por vírgula
pick-title = Roleta de nomes
pick-draw = Nome { $nth } de { $of }
pick-turning = { $member } gira a roleta. Nomes nela: **{ $count }**
pick-won = 🎯 A roleta escolhe { $name }!
pick-again = Tirar e girar de novo
pick-alt = A roleta parou em { $name }.
pick-count = A roleta aceita de 2 a { $most } nomes, e você deu { $count }. Separe com vírgulas, como em `Pizza, Pastel, Coxinha`.
pick-bad-name = { $typed } não pode ir para a roleta. { $fault }
pick-not-yours = Essa roleta é de outra pessoa. `/wheel pick` gira a sua.
pick-spun-already = O resto dessa roleta já foi girado. Use a mais recente, aqui embaixo.
