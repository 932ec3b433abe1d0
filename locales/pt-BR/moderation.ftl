command-mod = Mantenha a ordem nos jogos
command-mod-ban = Deixe um membro fora de todos os jogos, apostas, presentes e sorteios
    .member = Quem
    .days = Por quantos dias; por padrão, para sempre
    .reason = O motivo que a pessoa e o resto da gerência vão ver
command-mod-unban = Retire um banimento
    .member = De quem
command-mod-bans = Liste os banimentos
command-mod-reset = Tire um membro de todos os rankings e volte a carteira ao saldo inicial
    .member = Quem
command-mod-reset-server = Faça todos os membros recomeçarem do zero
command-mod-inspect = Veja de quem um membro ganhou suas moedas e seu Elo
    .member = Qual membro
command-mod-strike = Tire um nome de lutadores, armas, listas e rankings, e bloqueie-o
    .name = Qual; ele não é repetido em público
command-mod-block = Recuse palavras em todo nome digitado
    .word = Palavras inteiras, separadas por vírgulas. *palavra* vale também dentro de outras
command-mod-unblock = Libere uma palavra ou um nome bloqueado
    .word = Qual
command-mod-log = Veja o que a gerência fez
    .member = Só o que essa pessoa fez, ou o que foi feito com ela

needs-manage-server = Isso exige a própria permissão Gerenciar servidor, e o cargo da gerência não basta. Peça a quem a tenha.
outranked = { $member } tem Gerenciar servidor, e o cargo da gerência não basta para isso. Peça a alguém que tenha Gerenciar servidor.

## Bans

banned-until = A gerência baniu você dos jogos deste servidor. O banimento acaba { $when }.{ ban-reason }
banned-for-good = A gerência baniu você dos jogos deste servidor.{ ban-reason }
ban-reason = { $reason ->
    [none] {""}
   *[other] {" "}Motivo: { $reason }
}
other-banned = A gerência baniu { $member } dos jogos deste servidor. Escolha outra pessoa.
ban-for-good = para sempre
ban-until = até { $when }
ban-done = 🔨 { $member } fica fora dos jogos { $term }. { $games ->
    [0] Não havia partida em andamento.
    [1] A partida que jogava vira derrota por W.O.
   *[other] As { $games } partidas que jogava viram derrotas por W.O.
} Em um royale ou espetáculo, a pessoa continua no sorteio, mas não ganha nada. A carteira e as posições ficam, a menos que você use `/mod reset`.
unban-not-banned = Não há banimento para { $member }. `/mod bans` lista os que existem.
unban-done = ✅ { $member } pode jogar de novo.
bans-title = 🔨 Banimentos: { $count }
bans-none = Não há nenhum banimento.

## Resets

reset-title = 🧹 Zerar?
reset-question =
    { $member } perde as posições, o histórico, os lutadores, as armas, as lembrancinhas, as missões, as conquistas e os títulos. Partidas em andamento que perde por W.O.: **{ $games }**.
    A carteira abaixo volta a ter { $coins } e uma chave, o que consta no extrato. As apostas que já fez também são perdidas. As recompensas que já tem ficam. Não dá para desfazer.
reset-never-played = { $member } nunca jogou aqui, então não há o que zerar.
reset-done = ✅ { $member } recomeça do zero.
reset-server-question =
    Todos os membros perdem as posições em todas as temporadas, o histórico, os lutadores, as armas, as lembrancinhas, as missões, as conquistas e os títulos. Carteiras que voltam a ter { $coins } e uma chave: **{ $members }**. Partidas em andamento a cancelar: **{ $games }**.
    Configurações, roletas, recompensas, banimentos e o registro ficam. Não dá para desfazer.
reset-server-done = ✅ O servidor recomeça do zero. Se houver muitos membros, isso demora um pouco, e as partidas esperam até terminar.
server-resetting = A gerência está zerando este servidor, então nada foi feito. Tente de novo daqui a pouco.
reason-reset = carteira zerada pela gerência

## Names

text-blocked = Isso contém uma palavra ou um nome que a gerência deste servidor bloqueou. Escolha outra coisa.
strike-done =
    ✅ Esse nome não pode mais ser digitado. Todo lutador, arma, lista, setor ou membro que o tinha mostra um número no lugar, e ele saiu dos rankings.
    -# Mensagens antigas, além de recompensas e prêmios digitados pela gerência, ficam por sua conta.
strike-no-name = { $case ->
    [near] Nada aqui se chama { $typed }, então nada mudou. Os mais parecidos: { $names }. Para recusar um nome de antemão, use `/mod block`.
   *[none] Nada aqui se chama { $typed }, então nada mudou. Para recusar um nome de antemão, use `/mod block`.
}
block-done =
    ✅ De agora em diante, nenhum nome digitado pode conter { $words }. Um membro com um nome assim aparece como um número.
    -# `palavra` vale para a palavra inteira, e `*palavra*` também dentro de outras. Para tirar um nome já digitado, use `/mod strike`.
blocks-full = Um servidor pode bloquear { $most } palavras e nomes. Abra espaço com `/mod unblock`.
unblock-not-blocked = Não há bloqueio para { $word }. Escolha uma das sugestões.
unblock-done = ✅ Não há mais bloqueio para { $words }.

## Second accounts

too-new = Neste servidor, você pode apostar, pagar e disputar prêmios quando tiver { duration-days } de conta e de servidor. Isso acontece { $when }. Até lá, você pode jogar por diversão.
friendly-newcomer = 🤝 Esta partida não vale Elo nem tem aposta, porque alguém chegou há pouco a este servidor.
winnings-at-limit = { $member } já ganhou { $limit } { $coin } de outros membros hoje, que é o máximo por dia. Vai poder apostar de novo { $when }. Jogue sem aposta.
pot-capped = ⚖️ Quem venceu chegou ao limite de ganhos de hoje, então devolvi { $coins } às outras pessoas.
winner-disqualified = 🔨 { $cause ->
   *[banned] A gerência baniu { $players } durante esta partida, então essa vitória não rende nada.
    [reset] A gerência zerou o progresso de { $players } durante esta partida, então essa vitória não rende nada.
} As moedas que ela renderia voltam para quem as apostou.
channel-closed = Aqui os jogos acontecem em { $channels }. A gente se vê lá!
cannot-post-here = O bot não pode postar aqui por conta própria, então ninguém veria o que acontece depois. Dê a ele Ver canal, Enviar mensagens e Inserir links neste canal e tente de novo.

inspect-title = 🔎 Inspeção
inspect-ages = Criou a conta { $made } e chegou aqui { $arrived }.
inspect-banned = 🔨 Banimento { $term }.
inspect-never-played = Nunca jogou aqui.
inspect-probation = 🌱 Conta nova demais para apostar ou pagar. A espera acaba { $when }.
inspect-room = ⚖️ Hoje ainda pode ganhar { $coins } de outros membros.
inspect-dealings = **O que ganhou de outros membros**, menos o que perdeu para eles
inspect-dealing = { $member } · **{ $coins }** { $coin } · **{ $rating }** de Elo{ $beaten ->
    [0] {""}
   *[other] {" "}· royales vencidos contra essa pessoa: **{ $beaten }**
}{ $made ->
    [none] {""}
   *[other] {" "}· conta criada { $made }
}
inspect-no-dealings = Não ganhou nada de outros membros, nem perdeu nada para eles.
inspect-next = -# `/wallet` tem o extrato, e `/mod log`, o que a gerência fez com essa pessoa.

## The log

log-title = 📒 Registro da gerência
log-empty = Nada foi registrado.
log-kept = Guardado por { duration-days }
log-stood-in = { $manager } agiu no lugar de quem organizava
log-command = { $manager } usou { $command }
log-flag = { $flag ->
   *[yes] sim
    [no] não
}
log-notice = { $what ->
    [claim-opened] 🎁 Um resgate aguarda em `/rewards claims`
    [role-owed] ⚠️ Não deu para entregar um cargo, que aguarda em `/rewards claims`
    [role-refunded] ⚠️ Não deu para entregar um cargo, então o valor foi devolvido
    [role-not-taken] ⚠️ Não deu para retirar um cargo. O bot tenta de novo quando a pessoa usar o bot, ou você pode retirar o cargo manualmente
    [role-not-restored] ⚠️ Não deu para devolver o cargo de um membro. O bot tenta de novo quando a pessoa usar o bot
    [role-deleted] ⚠️ O cargo de uma recompensa foi excluído, então ela sai da loja até um `/rewards edit`
    [thread-locked] 🔒 Um tópico foi trancado, então as partidas dele foram canceladas e as apostas, devolvidas
    [night-skipped] ⚠️ Uma noite de jogos não aconteceu
    [night-without-reward] ⚠️ Uma noite de jogos acontece sem a recompensa, que esgotou ou foi removida
   *[other] { $what }
}
log-fault = { $fault ->
    [above-bot] ele não está abaixo do cargo do bot
    [bot-lacks-permission] o bot não tem Gerenciar cargos
    [two-factor] a conta dona do bot precisa de autenticação de dois fatores
    [refused] o Discord recusou a alteração
    [deleted] ele foi excluído
    [member-left] a pessoa saiu do servidor
    [already-held] a pessoa já o tem
   *[other] ele deixou de ser um cargo inofensivo
}
log-cause = { $cause ->
    [removed] o bot não estava no servidor
    [channel-closed] o canal não está entre os de `/setup channels`
    [switched-off] o jogo está desativado naquele canal
    [earlier-night] uma noite de jogos anterior ainda estava em andamento lá
   *[offline] o bot estava offline
}
