command-rewards = Cargos e outros prêmios, para comprar ou ganhar
command-rewards-add = Adicione uma recompensa
    .name = O nome que os membros veem
    .role = O cargo que o bot dá; sem ele, a gerência entrega a recompensa
    .days = Quantos dias dura o cargo; por padrão, para sempre
    .price = O preço na loja; sem ele, só dá para ganhá-la
    .stock = Quantas existem; por padrão, sem limite
command-rewards-edit = Altere uma recompensa
    .name = Qual
    .role = O cargo que o bot dá de agora em diante
    .days = Quantos dias dura o cargo; 0 é para sempre
    .price = O preço na loja; 0 tira de venda
    .stock = Quantas restam; -1 para não ter limite
    .rename = O novo nome
command-rewards-remove = Remova uma recompensa
    .name = Qual
command-rewards-list = Liste as recompensas
command-rewards-claims = Veja o que falta entregar e a quem, e marque como entregue

rewards-title = 🏆 Recompensas: { $count }
rewards-none = Ainda não há nenhuma. `/rewards add` cria uma.
rewards-saved = 🏆 Recompensa salva
rewards-not-for-sale = não está à venda
rewards-advice =
    { $is_priced ->
        [yes] Ela está em `/shop` e pode ir
       *[no] Ela pode ir
    } na opção `reward` de `/giveaway start`, `/candy royale`, `/tournament start`, `/schedule add`, `/prizes add` ou `/setup season`.
    { $has_role ->
        [yes] -# Mantenha o cargo do bot acima deste.
       *[no] -# Quem a receber aparece em `/rewards claims` e no registro.
    }
rewards-full = Um servidor pode ter { $most } recompensas. Abra espaço com `/rewards remove`.
rewards-twin = Já existe uma recompensa com o nome { $reward }. Escolha outro ou use `/rewards edit`.
rewards-days-need-a-role = Os dias são a duração de um cargo. Informe também um cargo, ou tire os dias.
rewards-nothing-to-edit = Você não informou nada para mudar. Adicione cargo, dias, preço, estoque ou um novo nome.
rewards-remove-question =
    Remover a recompensa { $reward }? Ela sai da loja e de todas as roletas, e as noites de jogos acontecem sem ela.
    Os cargos já dados valem até o fim do prazo. As partidas em andamento ainda entregam as suas (**{ $held }**), e os resgates pendentes ficam (**{ $owed }**).
rewards-removed = ✅ A recompensa { $reward } foi removida.

claims-title = 🎁 Resgates pendentes: { $count }
claims-none = Não falta entregar nada a ninguém.
claims-menu = Marcar como entregue…
claims-handed = ✅ { $member } recebeu { $reward }.
claims-closed = Esse resgate já foi concluído ou passou para outro membro. `/rewards claims` mostra os pendentes.

reward-role-for-days = { $role } por { duration-days }
reward-role-for-good = { $role } para sempre
reward-by-hand = entregue pela gerência
reward-yours-until = Você tem este cargo até { $when }. Os novos dias são somados a esse prazo.
reward-left = { $left ->
    [0] sem estoque
   *[other] { $left } em estoque
}
reward-not-found = { $case ->
    [several] { $typed } combina com mais de uma recompensa: { $names }. Digite o nome exato.
    [near] Não há recompensa com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Este servidor ainda não tem recompensas, então nenhuma se chama { $typed }. `/rewards add` cria uma.
}
reward-managers-only = Só a gerência pode oferecer uma recompensa. Deixe essa opção em branco.
reward-needs-manage-roles = Essa recompensa é um cargo, então você precisa da permissão Gerenciar cargos. Peça a quem a tenha.
reward-roles-unknown = O Discord não informou a ordem dos cargos deste servidor. Tente de novo daqui a pouco e confira se o usuário do bot está no servidor.
reward-gone = Essa recompensa foi removida.
reward-sold-out = O estoque de { $reward } acabou. A gerência pode repor com `/rewards edit`.
reward-role-yours = Você já tem { $role }, então não ganharia nada com isso.
reward-handed-already = A recompensa dessa pessoa já foi entregue, então não pode passar para outra. Comece um novo sorteio.
reward-on-its-way = { $has_role ->
    [yes] O cargo está a caminho.
   *[no] A gerência foi avisada e vai fazer a entrega.
}
reward-not-given = ⚠️ { $member }, não deu para entregar o cargo de { $reward }, { $refund ->
    [0] então a gerência fica devendo, e já foi avisada.
   *[other] então você recebeu { $coins } de volta.
}
reward-for-managers = Motivo: { $fault }
role-fault = { $fault ->
    [everyone] Todo mundo já tem esse cargo. Escolha outro.
    [managers] { $role } é o cargo da gerência, então não pode ser recompensa. Escolha outro.
    [managed] O cargo { $role } pertence a um app ou aos impulsos, e ninguém pode dá-lo. Escolha outro.
    [powerful] O cargo { $role } pode mais que @everyone: { $powers }. O cargo de uma recompensa tem que ser inofensivo, então tire essas permissões ou escolha outro.
    [bot-lacks-permission] O bot não tem Gerenciar cargos. Ative essa permissão no cargo dele em **Configurações do servidor → Cargos**. Recompensas sem cargo funcionam mesmo assim.
    [above-manager] { $role } não está abaixo do seu cargo mais alto, então nem você poderia dar esse cargo. Peça a alguém acima.
    [two-factor] Este servidor exige autenticação de dois fatores para moderação, então a pessoa dona do bot precisa ativá-la na própria conta do Discord.
    [refused] O Discord recusou a alteração. Confira se o usuário do bot está no servidor e tem Gerenciar cargos.
    [deleted] O cargo foi excluído.
    [member-left] Quem ganhou saiu do servidor.
    [already-held] Você já tem { $role }.
   *[above-bot] Um bot só pode dar cargos abaixo do dele. Em **Configurações do servidor → Cargos**, arraste o cargo do bot para cima de { $role }.
}
reason-reward = recompensa da loja
reason-reward-refund = reembolso de cargo não entregue

table-reward = 🏆 Quem vencer leva { $reward }.
table-reward-won = 🏆 { $player } leva { $reward }!
table-reward-unwon = 🏆 Desta vez, ninguém leva { $reward }.
table-coins = 🏆 Quem vencer leva **{ $coins }**.
table-coins-split = 🏆 O prêmio é de **{ $coins }**. Com { $players } participantes ou mais, os primeiros lugares levam { $shares } dele.
table-coins-won = 🏆 { $player } ganha **{ $coins }**!
coins-managers-only = Só a gerência pode oferecer um prêmio. Deixe `coins` em branco, ou use `stake` no lugar.
reason-event-prize = prêmio da gerência
draw-reward = A recompensa vai para a pessoa { $nth } das { $winners } que dividem a vitória
schedule-reward = 🏆 Quem vencer leva { $reward }.

## The shop's menu

shop-menu = Recompensas, títulos e estilos de cartão…
shop-sold-out = sem estoque
shop-question = Comprar { $good } por **{ $price }**? Você tem { $held }.
shop-not-on-sale = Isso não está mais à venda, ou já é seu. `/shop` mostra o que está.
shop-changed = ⚠️ A gerência acabou de alterar este item, então nada foi comprado. Estas são as novas condições.

## Paying

command-pay = Passe algumas das suas moedas para outro membro
    .member = Para quem
    .amount = Quantas
pay-done = { $coin } { $payer } paga **{ $coins }** a { $payee }.
pay-off = Os pagamentos entre membros estão desativados neste servidor. A gerência pode liberar com `/setup transfers`.
pay-oneself = Você não pode fazer um pagamento para você. Escolha outro membro.
pay-over-limit = Você pode pagar { $limit } por dia, e hoje só pode pagar mais { $left }. Você vai poder pagar mais { $when }.
pay-no-room = Hoje { $member } só pode receber mais { $room } de outros membros. Pague menos, ou tente de novo amanhã.
pay-no-room-at-all = { $member } não pode receber mais { currency-name } de outros membros hoje. Tente de novo amanhã.
pay-returned-lately = Você não pode pagar { $member } por um ou dois dias, porque os dados dessa pessoa aqui foram apagados há pouco tempo.
pay-wallet-full = Não cabe tanto na carteira de { $member }. Pague menos.
pay-reason = pagamento
payments = Pagamentos
