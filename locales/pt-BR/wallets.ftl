## The daily gift

command-daily = Pegue as moedas de hoje e uma chave para a roleta

daily-title = 🎁 Presente diário
daily-gift = Presente diário
daily-unwrapped = { $member } desembrulha **{ $coins }** e **1 chave**.
daily-streak = 🔥 Sequência de **{ $streak }**: o presente de amanhã traz { $more } a mais.
daily-streak-best = 🔥 Sequência de **{ $streak }**: seu bônus está no máximo.
daily-next = Uma chave gira a roleta de graça. O próximo presente chega { $when }.
daily-too-soon = Você já pegou o presente de hoje. O próximo chega { $when }.
daily-reason = presente diário
daily-reason-streak = sequência mantida
daily-income = 💼 Isso inclui a renda dos seus cargos: { $roles }.
daily-streak-kept = { $days ->
    [1] ❤️ Você faltou um dia, então gasta uma vida para manter a sequência.
   *[other] ❤️ Você faltou { $days } dias, então gasta { $days } vidas para manter a sequência.
}
daily-streak-ended = 💔 Sua sequência de { $streak } acabou. Uma vida, à venda em `/shop`, mantém a sequência quando você falta um dia.
daily-present = 🎉 O dia { $day } da sua sequência traz um brinde: **{ $present }**!
daily-next-present = O dia { $day } da sua sequência traz um brinde: { $present }.

reminder-button = Lembrar-me
reminder-button-stop = Parar lembretes
reminder-started = 🔔 No dia em que você não tiver pegado seu presente, eu mando uma mensagem direta. Os lembretes param se você ignorar { $most } seguidos, ou se não aceitar mensagens diretas deste servidor.
reminder-stopped = 🔕 Você não vai mais receber lembretes. Para voltar a receber, aperte o botão 🔔 embaixo de um presente diário.
reminder = 🎁 Seu presente diário está esperando. Use `/daily` em { $channel }.{ $streak ->
    [0] {""}
   *[other] {" "}Pegue hoje para manter sua sequência de { $streak }.
}
reminder-last = Se você não pegar, este é o último lembrete.

## The wallet

command-wallet = Saldos, e de onde veio cada moeda
    .member = De quem; por padrão, a sua carteira

wallet-title = 👛 Carteira
wallet-more-keepsakes = …e mais { $more ->
    [1] { $more } tipo
   *[other] { $more } tipos
}, que `/privacy export` lista
wallet-unopened = Essa pessoa ainda não jogou aqui. Toda carteira começa assim.
wallet-ledger = **Extrato**, do mais recente ao mais antigo
wallet-ledger-empty = O extrato ainda está vazio.
wallet-reason-in-game = { $reason }, partida { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Loja
wallet-closed = Essa carteira foi encerrada. `/wallet` mostra a sua.

coins-leaderboard = { currency-heading }
coins-way-in = `/daily` abre uma carteira.
coins-score = **{ $coins }** { $coin }
coins-topic = Moedas, apostas e Elo
coins-lesson =
    `/daily` dá uma chave e { currency-name }, com { $step } a mais por dia de sequência, até { $top }. `/quests` dá prêmios por jogar, e `/shop` tem recompensas, títulos e estilos de cartão. `/wallet` mostra a história de cada moeda.

    Partidas entre membros valem Elo e podem ter aposta. Depois de { $games } partidas no mesmo dia com o mesmo membro, as seguintes não valem Elo nem têm aposta. Veja `/profile` e `/leaderboard`.

    Nada aqui se compra com dinheiro de verdade. `/privacy` exporta ou apaga seus dados.

## The shop

command-shop = Compre recompensas do servidor, títulos, estilos de cartão, escudos e vidas

shop-title = 🛒 A loja
shop = Loja
shop-ware = { $item ->
   *[shields]
        🛡️ **Um escudo** por { $price }
        -# Um escudo bloqueia um golpe no `/fight`. Na Festa dos Doces, ele protege seus doces por uma rodada.
    [lives]
        ❤️ **Uma vida** por { $price }
        -# Quando seu gladiador cai no `/fight`, uma vida faz ele continuar a luta com metade da saúde. Lá, você pode usar uma vida ou um escudo por dia. Uma vida também mantém sua sequência quando você falta um dia.
}
shop-buy = { $item ->
   *[shields] Comprar escudo
    [lives] Comprar vida
}
shop-bought = ✅ Você comprou **{ $bought }** por { $price }.
shop-your-wallet = Sua carteira
shop-footer = A loja não aceita devoluções, e nada aqui é vendido por dinheiro de verdade.
shop-no-room = { $item ->
   *[shields] Não cabem mais escudos na sua carteira. Use um primeiro.
    [lives] Não cabem mais vidas na sua carteira. Use uma primeiro.
}
shop-reason = loja
