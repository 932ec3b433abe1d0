## Buttons that any message may have

button-confirm = Confirmar
button-cancel = Cancelar
button-correct = Corrigir
button-play = Jogar
button-daily = Presente diário
button-verify = Verificar

## Answers that any command may get

cancelled = Cancelado. Nada mudou.
too-busy = ⏳ Tenho pedidos demais para responder agora. Tente de novo daqui a pouco.
outcome-unknown = ❓ Perdi a conexão com meu banco de dados, então não sei se deu certo. Confira antes de enviar de novo: `/wallet` lista cada mudança no seu saldo.
apology = 😓 Desculpe, algo deu errado do meu lado. Nada mudou; tente de novo.
delay-note = ⏳ Está demorando mais que o normal. Não precisa enviar de novo: a resposta vai aparecer aqui.
delay-went-through = ✅ Deu certo. A partida está no canal.
delay-changed-nothing = ⏳ Demorou demais, e nada mudou. Tente de novo.

## Refusals name their cause, and say what to do instead

unknown = Não conheço esse comando ou botão. Talvez seja de outra versão; `/help` mostra o que existe.
draft-gone = Não tenho mais o que você digitou. Abra o formulário de novo, do mesmo jeito que antes.
no-server = Os jogos acontecem em servidores, não em mensagens diretas. Use `/help` no canal de um servidor.
thread-locked = Este tópico está trancado, então nada foi feito. Use o comando em um canal aberto.
managers-only = Só a gerência deste servidor pode fazer isso: é preciso ter Gerenciar servidor ou o cargo definido em `/setup manager`.
missing-option = Este comando precisa da opção `{ $option }`. Escolha na lista do Discord e envie de novo.
bot-account = Essa conta é de um bot, e bots não jogam nem têm carteira. Escolha um membro.
switched-off = Este jogo está desativado neste canal: { $game }. A gerência pode ativá-lo com `/setup games`.
feature-off = Isto está desativado neste servidor: { $feature }. A gerência pode ativar com `/setup feature`.
out-of-range = O valor de { $option } deve ficar entre { $min } e { $max }, e não { $given }.
bad-name = { $fault ->
    [empty] Esse nome está vazio; digite de 1 a { $longest } caracteres.
    [long] Esse nome é longo demais; use até { $longest } caracteres.
    [control] Esse nome tem um caractere oculto. Digite de novo, sem copiar e colar.
   *[invisible] Esse nome é invisível; use pelo menos um caractere que apareça.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [1] { $count } moeda
           *[other] { $count } moedas
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count ->
        [1] { $count } vida
       *[other] { $count } vidas
    }
    [keys] { $count ->
        [1] { $count } chave
       *[other] { $count } chaves
    }
    [shields] { $count ->
        [1] { $count } escudo
       *[other] { $count } escudos
    }
}
currency-name = { $currency ->
    [none] moedas
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Moedas
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Vidas **{ $count }**
    [keys] Chaves **{ $count }**
    [shields] Escudos **{ $count }**
}
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [1] Moeda
           *[other] Moedas
        }
       *[other] { $currency }
    }
    [lives] { $count ->
        [1] Vida
       *[other] Vidas
    }
    [keys] { $count ->
        [1] Chave
       *[other] Chaves
    }
    [shields] { $count ->
        [1] Escudo
       *[other] Escudos
    }
}
balance-cut = ✂️ O máximo de uma carteira é { $top }, então uma parte não coube: { $cut }.
shortfall = { $item ->
   *[coins] Saldo de { currency-name } insuficiente: isso custa { $needed }, e você tem { $held }. `/daily` traz mais.
    [keys] Faltam chaves: isso custa { $needed }, e você tem { $held }. `/daily` traz mais.
    [lives] Faltam vidas: isso custa { $needed }, e você tem { $held }. Compre em `/shop`.
    [shields] Faltam escudos: isso custa { $needed }, e você tem { $held }. Compre em `/shop`.
}

reason-welcome = presente de boas-vindas
reason-stake = aposta
reason-refund = aposta devolvida
reason-pot = vitória em aposta
reason-fee = taxa do bot
reason-cut = não coube na carteira
reason-forgotten = dados apagados

## Counts that several games show

count-wins = { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
}
count-games = { $games ->
    [1] { $games } partida
   *[other] { $games } partidas
}
rating-line = **{ $rating }** · { count-wins } em { count-games }
rating-short = Elo { $rating }

## Dice

footer-game = Partida { $game }
footer-sealed = Partida { $game } · hash { $hash }
footer-revealed = Partida { $game } · selo { $seal }

draw-in-round = na rodada { $round }, { $meaning }
draw-shuffle = embaralhamento: as posições { $last } e { $other } se invertem
draw-computer = um computador toma sua decisão
draw-first-move = começa quem está no lugar { $player }
draw-lot = o cara ou coroa escolhe o lado { $side }

flaw-format = ela tem o formato { $format }, que esta versão não conhece
flaw-kind = ela é de um jogo que esta versão não conhece
flaw-secret = o segredo não tem o SHA-256 prometido
flaw-draw = o sorteio { $counter } consta como { $recorded }, mas o segredo dá { $derived }
flaw-impossible-draw = o sorteio { $counter } não existe neste jogo, ou tem o limite errado
flaw-sectors = o sorteio não bate com a roleta
flaw-seal = o selo não bate com o conteúdo, então ela foi alterada

## Files and lengths of time

file-too-large = Esse arquivo tem { $size } KB, e o máximo é { $most } KB. Divida-o e envie uma parte de cada vez.
file-not-fetched = O Discord não entregou esse arquivo, então nada mudou. Envie de novo.
duration-unreadable = { $typed } não é uma duração. Informe um número com a unidade, como `90s` ou `10m`.
duration-out-of-range = { $typed } é tempo demais ou de menos. Informe uma duração entre { $least } e { $most }.
duration-seconds = { $seconds ->
    [1] { $seconds } segundo
   *[other] { $seconds } segundos
}
duration-days = { $days ->
    [1] { $days } dia
   *[other] { $days } dias
}
duration-minutes = { $minutes ->
    [1] { $minutes } minuto
   *[other] { $minutes } minutos
}
