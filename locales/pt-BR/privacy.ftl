command-privacy = Seus dados neste servidor
command-privacy-export = Receba tudo o que está guardado sobre você aqui, em um arquivo JSON
command-privacy-forget = Apague tudo o que está guardado sobre você aqui

privacy-export = 📦 Isto é o que guardo sobre você neste servidor. `/privacy forget` apaga tudo.
privacy-question-title = 🧹 Apagar seus dados?
privacy-question =
    Seu ID, nome, avatar, carteira, lutadores, armas, conquistas, títulos e posições desta temporada neste servidor serão apagados. Os cargos dados pelo bot são retirados, menos os que você comprou para sempre. Você perde os prêmios que ainda não recebeu e as partidas em andamento. Os outros membros mantêm seus resultados. Não dá para desfazer.

    Por { $hours } horas, guardo um hash do seu ID e o horário do seu último presente. Se você voltar nesse prazo, sua carteira começa vazia e suas partidas não valem Elo nem têm aposta.
privacy-forgotten = 🧹 Apaguei seus dados neste servidor. As mensagens já enviadas ficam no Discord até alguém apagar.
privacy-nothing-kept = Não guardo ID, nome nem carteira sua neste servidor, então não há nada para exportar ou apagar.
privacy-already-forgotten = Os dados dessa conta já foram apagados. Para apagar os que você tem agora, use `/privacy forget` de novo.
