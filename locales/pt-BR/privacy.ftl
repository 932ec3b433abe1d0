command-privacy = Seus dados neste servidor
command-privacy-export = Receba tudo o que está guardado sobre você aqui, em um arquivo JSON
command-privacy-forget = Apague tudo o que está guardado sobre você aqui

privacy-export = 📦 Isto é o que guardo sobre você neste servidor. `/privacy forget` apaga tudo.
privacy-question-title = 🧹 Esquecer você?
privacy-question =
    Seu ID, nome, carteira, lutadores, armas, conquistas, títulos e posições desta temporada neste servidor serão apagados. Os cargos dados pelo bot são retirados, menos os que você comprou para sempre. Resgates pendentes expiram e você perde por W.O. as partidas em andamento. Os outros membros mantêm seus resultados. Não dá para desfazer.

    Por { $hours } horas, guardo um hash do seu ID e o horário do seu último presente. Se você voltar nesse prazo, sua carteira começa vazia e suas partidas são amistosos.
privacy-forgotten = 🧹 Esqueci você neste servidor. As mensagens já enviadas ficam no Discord até alguém apagar.
privacy-nothing-kept = Não guardo ID, nome nem carteira sua neste servidor, então não há nada para exportar ou esquecer.
privacy-already-forgotten = Essa conta já foi esquecida. Para apagar a que você tem agora, use `/privacy forget` de novo.
