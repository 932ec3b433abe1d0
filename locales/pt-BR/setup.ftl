command-setup = Configurações deste servidor
command-setup-guide = Configure um servidor novo, passo a passo
command-setup-channels = Escolha os canais de jogos. Com a lista vazia, dá para jogar em todos
    .channel = Qual
    .on = Falso para tirá-lo da lista
command-setup-currency = Dê às moedas o nome que quiser
    .name = Como fica depois de um número, por exemplo gemas; coins volta ao normal
    .emoji = Um emoji, que pode ser um deste servidor
command-setup-daily = Defina o presente diário
    .coins = Antes do bônus de sequência; de início, 500
command-setup-income = Aumente o presente diário de quem tem um cargo
    .role = Qual
    .coins = Quanto ele acrescenta por dia; 0 remove
command-setup-stakes = Defina a aposta máxima
    .most = De início, 1.000; 0 desativa todas as apostas
command-setup-digest = Poste as estatísticas de cada semana no canal do registro
    .on = Falso para parar
command-setup-transfers = Permita pagamentos entre membros
    .limit = Quanto cada pessoa pode pagar por dia; 0 desativa
command-setup-newcomers = Deixe contas novas sem Elo, apostas, pagamentos e prêmios
    .days = Quantos dias de conta e de servidor é preciso ter; 0 desativa
command-setup-winnings = Limite o que um membro pode ganhar de outros membros
    .limit = Por dia, somando partidas, apostas e pagamentos; 0 desativa
command-setup-log = Poste o registro da gerência em um canal
    .channel = Qual; deixe em branco para nenhum
command-setup-show = Veja as configurações
command-setup-manager = Deixe um cargo gerenciar os jogos
    .role = Qual; deixe em branco para nenhum
command-setup-timezone = Defina o fuso horário, que decide quando chega o presente diário
    .zone = Por exemplo: America/Sao_Paulo
command-setup-turn = Defina o tempo de cada jogada
    .seconds = De 10 segundos a um dia
command-setup-pictures = Ative ou desative as imagens
    .on = Falso para só texto
command-setup-games = Ative ou desative um jogo neste canal
    .game = Qual
    .on = Falso para desativar
command-setup-feature = Ative ou desative um jogo ou um recurso no servidor todo
    .name = Qual
    .on = Falso para desativar
command-setup-grant = Ponha ou tire algo da carteira de um membro
    .member = De quem
    .item = O quê
    .amount = Quanto; um valor negativo tira
command-setup-unrank = Tire um nome digitado do ranking do Caça-Doces narrado
    .name = Qual
command-setup-season = Congele os rankings e comece uma nova temporada
    .reward = Para quem lidera cada ranking
    .coins = Quanto o bot paga a quem lidera cada ranking
command-setup-stop = Cancele as partidas deste canal, devolvendo as apostas

## Settings

settings-title = ⚙️ Configurações
settings-managers = 👑 Gerência: quem tem Gerenciar servidor · `/setup manager`
settings-managers-role = 👑 Gerência: quem tem Gerenciar servidor ou o cargo { $role } · `/setup manager`
settings-zone = 🕛 Fuso horário { $zone }, onde o relógio marca { $time } · `/setup timezone`
settings-turn = ⏳ Tempo por jogada **{ $seconds } segundos** · `/setup turn`
settings-pictures = 🖼️ Imagens: **{ settings-state }** · `/setup pictures`
settings-season = 📅 Temporada **{ $season }** · `/setup season`
settings-features-off = 🚫 Desativado neste servidor: { $features } · `/setup feature`
settings-state = { $on ->
   *[yes] sim
    [no] não
}
settings-log = 📒 { $channel ->
    [none] O registro fica em `/mod log`
   *[other] O registro é postado em { $channel }
} · `/setup log`
settings-channels = 📍 { $count ->
    [0] Jogos em **todos os canais**
   *[other] Jogos só em { $channels }
} · `/setup channels`
settings-gift = { $coin } Presente diário **{ $coins }** · `/setup daily` · `/setup currency`
settings-income = 💼 { $count ->
    [0] Renda por cargo **desativada**
   *[other] Renda por cargo: { $roles }
} · `/setup income`
settings-stakes = 🎲 { $most ->
    [0] Apostas **desativadas**
   *[other] Apostas de até **{ $most }**
} · `/setup stakes`
settings-digest = 📊 { $on ->
    [yes] Resumo semanal **ativado**
   *[no] Resumo semanal **desativado**
} · `/setup digest` · `/stats`
settings-transfers = 🤲 { $limit ->
    [0] Pagamentos entre membros **desativados**
   *[other] Pagamentos entre membros, até **{ $limit }** por dia
} · `/setup transfers`
settings-newcomers = 🌱 { $days ->
    [0] Espera para contas novas **desativada**
   *[other] Contas novas esperam **{ duration-days }**
} · `/setup newcomers`
settings-winnings = ⚖️ { $limit ->
    [0] Limite de ganhos **desativado**
   *[other] Ganhos vindos de outros membros, até **{ $limit }** por dia
} · `/setup winnings`
settings-channel = Jogos ativos neste canal
settings-game = { $game }: **{ settings-state }**
settings-channel-advice = Mude com `/setup games`, `/prizes` e `/caesar rules`.

settings-no-role = ✅ Agora só é gerente quem tem Gerenciar servidor.
settings-new-role = ✅ Quem tem esse cargo agora é gerente. O Discord ainda esconde dessas pessoas `/setup`, `/mod` e os outros comandos da gerência: libere o cargo em **Configurações do servidor → Integrações → Ludus**.
settings-new-zone = ✅ Agora o dia vira à meia-noite desse fuso. Ninguém ganha presente extra com a mudança.
settings-new-turn = ✅ O novo tempo vale a partir da próxima jogada de cada partida.
settings-new-pictures = ✅ As imagens estão { $on ->
   *[yes] ativadas
    [no] desativadas
}. De todo modo, tudo o que importa está no texto.
settings-game-on = ✅ Jogo ativado neste canal e em seus tópicos: { $game }.
settings-game-off = ✅ Jogo desativado neste canal e em seus tópicos: { $game }. As partidas em andamento podem terminar.
settings-new-feature = ✅ { $on ->
    [yes] Ativado neste servidor: { $feature }.
   *[no] Desativado neste servidor: { $feature }. O que está em andamento pode terminar, e os dados ficam guardados.
}

settings-new-channels = ✅ { $is_anywhere ->
    [yes] A lista está vazia, então dá para jogar em todos os canais.
   *[no] As partidas só começam nos canais da lista e em seus tópicos. Nos outros, o bot responde em particular.
}
settings-new-currency = ✅ A moeda deste servidor agora é { $coin } { currency-name }.
settings-new-gift = ✅ Esse é o presente de agora em diante, mais uma chave e o bônus de sequência, de 50 a 350.
settings-new-income = ✅ { $on ->
    [yes] Quem tem { $role } recebe isso com cada presente diário.
   *[no] { $role } não acrescenta mais nada ao presente diário.
}
settings-new-stakes = ✅ { $on ->
    [yes] Essa é a aposta máxima de agora em diante. O limite de ganhos é o triplo dela, a menos que você tenha definido outro.
   *[no] As novas partidas não têm aposta, e os espetáculos não aceitam apostas.
}
settings-new-digest = ✅ { $on ->
    [yes] Toda segunda-feira, o canal do registro recebe as estatísticas da semana anterior, se alguém tiver jogado.
   *[no] O resumo semanal não será mais postado.
}
settings-new-transfers = ✅ { $on ->
    [yes] Os membros já podem usar `/pay`.
   *[no] Os membros não podem pagar uns aos outros.
}
settings-new-newcomers = ✅ { $on ->
    [yes] Quem tem menos tempo que isso joga sem Elo e não pode apostar, pagar nem disputar prêmios.
   *[no] Contas novas jogam como qualquer outra.
}
settings-new-winnings = ✅ { $on ->
    [yes] O que passar desse limite volta para quem apostou.
   *[no] Os ganhos não têm limite.
}
settings-new-log = ✅ { $on ->
    [yes] De agora em diante, todo ato da gerência é postado lá.
   *[no] O registro não é postado em lugar nenhum. Ele continua em `/mod log`.
}
settings-log-closed = O bot não pode postar em { $channel }. Escolha um canal de texto em que ele tenha Ver canal e Enviar mensagens.

settings-channels-full = A lista de um servidor comporta { $most } canais. Tire um primeiro.
settings-bad-currency = O Discord leria um sinal desse nome como formatação. Use só letras, números e espaços, e ponha o emoji na opção própria.
settings-bad-emoji = { $typed } não é um único emoji. Escolha um da lista do Discord, como 💎 ou um deste servidor.
settings-income-full = { $most } cargos já têm renda. Antes, remova uma com `/setup income coins:0`.
settings-digest-needs-log = O resumo vai para o canal do registro, e este servidor não tem um. Antes, indique um com `/setup log`.
settings-role-is-a-reward = Esse cargo é uma recompensa, então quem o ganhasse viraria gerente. Escolha outro.
settings-everyone = Com esse cargo, todo mundo seria gerente. Escolha um mais restrito.
settings-no-zone = { $case ->
    [several] { $typed } combina com mais de um fuso horário: { $names }. Digite o nome exato.
    [near] Não há fuso horário com o nome { $typed }. O que chega mais perto: { $names }.
   *[none] Não há fuso horário com o nome { $typed }.
}

## Grants

grant-title = 📜 Ajuste da gerência
grant-given = { $member } recebe **{ $amount }**. Consta no extrato.
grant-taken = { $member } perde **{ $amount }**. Consta no extrato.
grant-button-wallet = Minha carteira
grant-nothing = O valor 0 não muda nada. Informe um valor positivo para dar, ou negativo para tirar.
grant-out-of-bounds = { $member } tem { $held }, e um saldo vai de 0 a { $top }. Informe um valor entre { $least } e { $most }.
grant-reason = ajuste da gerência

## Leaderboards

unrank-done = ✅ { $name } saiu do ranking do Caça-Doces narrado, em todos os canais e temporadas.
unrank-no-name = { $case ->
    [several] { $typed } combina com mais de um nome do ranking: { $names }. Digite o nome exato.
    [near] O nome { $typed } não está no ranking daqui. O que chega mais perto: { $names }.
   *[none] O nome { $typed } não está no ranking daqui. O do Caça-Doces narrado está vazio.
}

season-question-title = 📅 Encerrar a temporada { $season }?
season-question = Todos os rankings congelam e ficam para consulta, e começam outros. Carteiras e lutadores continuam. Não dá para desfazer.
season-reward = 🏆 Quem lidera cada ranking leva { $reward }.
season-askers-only = Há uma recompensa em jogo, então só quem fez o pedido pode confirmar.
season-champion = 👑 { $board }: { $names }, com { $score }
season-rewarded = 🏆 A recompensa vai para { $members }.
season-paid = { $coin } Um prêmio de **{ $coins }** por pessoa vai para { $members }.
season-begins = 📅 Começa a temporada { $season }
season-over = A temporada { $season } acabou, e `/leaderboard season: { $season }` guarda os rankings dela. Quem liderou fica com um título em `/title`. Elo e vitórias recomeçam.

## Stopping games

stop-question-title = 🛑 Cancelar { count-games } aqui?
stop-question = Ninguém vence nem perde, e todas as apostas são devolvidas.
stop-done = 🛑 Cancelei { count-games } e devolvi todas as apostas. { $others ->
    [0] O canal está livre.
    [1] Outra partida continua aqui ou em um tópico, onde `/setup stop` a encerra.
   *[other] Outras { $others } partidas continuam aqui ou em tópicos, onde `/setup stop` as encerra.
}
stop-nothing = Não há partida em andamento neste canal, então não há o que parar. As partidas de um torneio param junto com ele, no canal dele.

## The guide

guide-title = 🧭 Primeiros passos
guide-opening = Todos os jogos já funcionam. Veja o que a maioria dos servidores muda no primeiro dia.
guide-where = **1. Onde e quando.** Limite os jogos a alguns canais e diga qual é o fuso horário.
guide-guards = **2. Contas secundárias.** Se você não mudar nada, contas novas esperam { duration-days } e ninguém ganha de outros membros mais de { $limit } por dia.
guide-managers = **3. Sua equipe.** Indique um cargo que pode gerenciar os jogos e um canal onde postar os atos da gerência.
guide-economy = **4. A economia.** Dê nome à moeda, ajuste o presente diário e, se quiser, libere os pagamentos.
guide-prizes = **5. Algo para disputar.** `/rewards add` põe um cargo na loja (recompensas até agora: { $rewards }), `/schedule add` marca uma noite de jogos, e `/giveaway start` faz um sorteio.
guide-button-channel = Incluir este canal
guide-button-guards = Usar as proteções padrão
guide-button-log = Postar registro aqui
guide-button-done = Concluir
guide-done = ✅ Está tudo pronto. `/setup show` mostra as configurações, e `/setup guide` mostra este guia de novo.
