command-payday = Pay Day: feche o mês com mais dinheiro que a concorrência
command-payday-start = Desafie um membro, abra uma vaga ou jogue contra o computador
    .opponent = Quem desafiar; deixe em branco para abrir uma vaga ou enfrentar o computador
    .stake = Moedas que cada participante aposta
command-payday-party = Pay Day para 2 a 6 pessoas. Quem tem menos dinheiro escolhe o dado primeiro
    .stake = Moedas que cada participante aposta
command-payday-roll = Role o dado na sua partida neste canal
command-payday-pass = Passe a vez e fique onde está
command-payday-board = Mostre de novo sua partida neste canal
command-payday-resign = Desista da sua partida neste canal

command-squares = As casas de Pay Day deste canal
command-squares-show = Veja as casas e a média do tabuleiro
command-squares-set = Adicione um tipo de casa, ou substitua o que tem a mesma letra
    .letter = Uma letra, que a representa no tabuleiro
    .name = Por exemplo: Noite da pizza
    .money = Quanto ganha quem cai nela. Com sinal de menos, quanto perde
    .count = A parte dela nas 24 casas, em proporção aos outros tipos
    .story = Uma frase para quem cair ali
command-squares-remove = Tire um tipo de casa do tabuleiro
    .letter = A letra dela
command-squares-reset = Volte às casas de sempre

payday = Pay Day
payday-tournament = Torneio de Pay Day
payday-tagline = Feche o mês com mais dinheiro que a concorrência.
payday-way-in = Enfrente outro membro com `/payday start`.
payday-summary = Cada pessoa começa com { $money }. Na sua vez, role o dado 🎲 e receba ou pague o que a casa disser. Você também pode passar a vez ✋, { $passes } vezes por partida. Quando alguém ultrapassa a última casa, vence quem tem mais dinheiro.
payday-challenge = { $host } desafia { $rival } para uma partida de Pay Day.

## The board

payday-dollars = ${ $money }
payday-square = { $square ->
   *[payday] Salário
    [gift] Presente da vó
    [lottery] Loteria
    [bill] Boleto
    [dog] Ração do cão
    [wreck] Batida
}
payday-passes-left = { $passes ->
    [1] resta { $passes } passe
   *[other] restam { $passes } passes
}
payday-roll = Rolar
payday-pass = Passar
payday-button-squares = Casas
payday-no-passes = Você não pode mais passar a vez, então role o dado.

## What happens

payday-starts = No cara ou coroa, { $player } começa.
payday-passed = ✋ { $player } passa a vez.
payday-finished = 🎲 { $player } tira { $die } e vira o mês.
payday-landed = 🎲 { $player } tira { $die }. { $story }
payday-story = { $square ->
   *[payday] Salário! { $wording ->
       *[0] Caiu na conta
        [1] A chefia confundiu cochilo com reflexão
        [2] Por serviços prestados ao cafezinho
        [3] O quinto dia útil levou três semanas, mas chegou
        [4] Vida de luxo até terça
    }
    [gift] O presente da vó { $wording ->
       *[0] chega pelo correio
        [1] é um par de meias, com recheio
        [2] vem com um bilhete: “Leva um casaquinho”
        [3] passa de mão em mão como segredo de Estado
        [4] é só “para comprar um sorvete”
    }
    [lottery] Loteria! { $wording ->
       *[0] Saíram todas as dezenas
        [1] O bilhete sobreviveu à máquina de lavar
        [2] O papagaio ditou os números
        [3] Brotam primos de todo canto
        [4] O cheque gigante não passa na catraca
    }
    [bill] Um boleto { $wording ->
       *[0] desliza por baixo da porta
        [1] cobra a emissão do boleto anterior
        [2] revela o preço daquele banho demorado
        [3] traz notícias da academia, vista pela última vez em janeiro
        [4] avisa que esta é só a parcela 2 de 48
    }
    [dog] Ração para o caramelo, { $wording ->
       *[0] que vive com fome
        [1] que jura nunca ter comido na vida
        [2] que agora só aceita a mais cara
        [3] que trouxe a turma da rua
        [4] que comeu a tigela
    }
    [wreck] Batida de carro! { $wording ->
       *[0] Só o bolso se machucou
        [1] O poste atravessou sem olhar
        [2] O GPS tinha certeza de que o lago era uma rua
        [3] O mecânico culpa a rebimboca da parafuseta
        [4] O flanelinha disse “vem, vem, pode vir”
    }
}: **{ $money }**.
payday-story-own = { $name }: **{ $money }**.
payday-story-own-told = { $name }: { $story } **{ $money }**
payday-won = 👑 { $winner } vence, por { $won } a { $lost }!
payday-draw = 🤝 Deu empate: os dois lados têm o mesmo dinheiro.
payday-draw-roll = o dado dá { $die }

## The party

payday-party = Festa do Pay Day
payday-party-tagline = Escolha o melhor dado e termine o mês com mais dinheiro. Para 2 a 6 pessoas.
payday-party-way-in = Jogue com outros membros em `/payday party`.
payday-party-lesson = `/payday party` começa uma partida para até { $seats } pessoas. Se ninguém entrar, um computador joga com você.
payday-party-rules = Cada pessoa começa com { $money }. A cada rodada, vários dados são rolados, e cada pessoa escolhe um. Quem tem menos dinheiro escolhe primeiro. Cada botão mostra aonde o dado leva você. Quando alguém ultrapassa a última casa, a rodada vai até o fim, e vence quem tem mais dinheiro.
payday-own-squares = A gerência cria as casas de um canal com `/squares set`.
payday-party-invitation = { $host } abre uma Festa do Pay Day. Quem quer entrar?
payday-party-computer = Se ninguém entrar, um computador joga.
payday-party-needs-two = Precisa de 2 membros ou mais.
payday-party-opening = É começo de mês, e todo mundo se sente magnata.
payday-party-draft =
    🎲 { $is_last ->
        [yes] **Última rodada**
       *[no] **Rodada { $round }**
    } · dados na mesa: { $dice }
    -# Ordem de escolha: { $order }
payday-party-square = { $is_past ->
    [yes] terminou
   *[no] { $square ->
        [0] no início
       *[other] casa { $square }
    }
}
payday-party-left = saiu
payday-party-gone = Você saiu desta partida. Fique para assistir e entre na próxima.
payday-die = { $die } → { $square } { $money }
payday-die-finishes = { $die } → Virar o mês
payday-picked = 🎲 { $player } pega o { $die }. { $story }
payday-picked-last = 🏁 { $player } pega o { $die } e vira o mês.
payday-draw-late-die = quem se atrasou fica com o { $die }º dado dos que sobram, a contar do menor
payday-party-alt = O tabuleiro do Pay Day e os dados que sobram. { $players }.

## A channel's own squares

squares-title = 💵 As casas de Pay Day deste canal
squares-entry = { $square } · { $count } de { $squares }
squares-average = Em média, quem cai em uma casa recebe **{ $money }**.
squares-changed = { $news } As partidas já abertas ficam com as que tinham.
squares-set = A casa **{ $letter }** está no tabuleiro.
squares-removed = A casa **{ $letter }** saiu do tabuleiro.
squares-reset = As casas de sempre voltaram.
squares-bad = { $fault ->
   *[letter] Uma casa leva exatamente uma letra, como `T`. Os números representam quem joga.
    [story] Essa frase é longa demais ou tem um caractere oculto. Use uma linha de até { $longest } caracteres.
    [too-many] Este canal já tem { $most } tipos de casa. Abra espaço com `/squares remove` ou substitua um pela letra.
    [unknown] Nenhuma casa aqui tem essa letra. `/squares show` lista todas.
    [last-one] Esse é o único tipo que resta, e o tabuleiro precisa de um. Adicione outro antes ou use `/squares reset`.
}

## The picture

payday-alt = O tabuleiro do Pay Day. { $first }; { $second }.
payday-alt-player = { $player } está na casa { $square } com { $money }
payday-picture-start = INÍCIO
payday-picture-finish = FIM
payday-picture-passes = { $passes ->
    [1] passe
   *[other] passes
}
payday-picture-wins = vence!
payday-picture-to-move = joga
payday-picture-over = Fim de jogo

## The playground's first screen

payday-try = 💵 Jogar Pay Day
payday-try-blurb = Contra o computador, ou troque de membro e ocupe a outra vaga.
payday-party-try = 🎲 Dar uma Festa do Pay Day
payday-party-try-blurb = Aperte Começar e escolha dados contra o computador.
