command-wheel = A roleta de prêmios
command-wheel-spin = Gire a roleta, por uma chave ou por moedas
command-wheel-odds = Cada prêmio com sua chance, e o hash do seu próximo giro
    .position = Mostrar só o setor desta posição
    .label = Mostrar só as posições deste rótulo

command-prizes = Edite a roleta deste canal
command-prizes-keys = Diga se uma chave paga um giro inteiro desta roleta ou não paga nada
    .on = Verdadeiro para um giro inteiro a qualquer preço; Falso para só moedas
command-prizes-add = Insira um setor
    .pays = O que ele paga, seja qual for o rótulo
    .reward = Uma das recompensas do servidor, enquanto durar o estoque
    .label = O rótulo: Coins, Life, Keys ou Shields vão para a carteira; o resto é lembrancinha
    .value = Quantas unidades
    .width = A largura: a parte dele na roleta; por padrão, 1
    .position = Onde; 1 é a primeira posição, e o padrão é a última
command-prizes-remove = Remova um setor
    .position = Qual; por padrão, o último
command-prizes-clear = Remova todos os setores
command-prizes-preset = Carregue uma roleta pronta
    .name = Qual
command-prizes-price = Defina quanto custa um giro sem chave
    .coins = O preço

wheel = A roleta
wheel-tagline = Seu primeiro giro é grátis. `/wheel pick` sorteia um dos nomes que você digitar.
wheel-lesson =
    `/wheel spin` custa uma chave, ou então o preço da roleta ({ $price }, se a gerência não mudar).

    Você pode ganhar { currency-name }, chaves, escudos e vidas. `/wheel odds` mostra a chance de cada prêmio.
    `/wheel pick` é uma roleta grátis que sorteia um dos nomes que você digitar.
wheel-offer = 🎡 **Um giro** por { $cost }
wheel-button-spin = Girar
wheel-button-odds = Chances
wheel-leaderboard = Roleta
wheel-way-in = Use `/wheel spin` para entrar neste ranking.
wheel-score = **{ $coins }** { $coin } em prêmios, em { $spins ->
    [1] { $spins } giro
   *[other] { $spins } giros
}
wheel-reason-spin = giro da roleta
wheel-reason-prize = prêmio da roleta
wheel-proof = Giro da roleta
wheel-draw = a roleta para no ponto { $point } de { $of }

## The odds

wheel-percent = { $number }%
wheel-sectors = { $sectors ->
    [1] { $sectors } setor
   *[other] { $sectors } setores
}
wheel-economy = Um giro custa { $cost }. Em média, os prêmios valem **{ $rate }** disso.
wheel-cost = { $key ->
   *[whole] 1 chave, ou então **{ $price }**
    [part] **{ $price }**, ou 1 chave e **{ $rest }**
    [none] **{ $price }**, e chave não vale
}
wheel-economy-empty = A roleta está vazia e só gira depois que a gerência usar `/prizes add` ou `/prizes preset`.
odds-pays-reward = a recompensa { $reward }
odds-pays-nothing = sem prêmio
wheel-resting = -# Sem estoque, e fora da roleta por enquanto: { $sectors }
prizes-keys = ✅ { $on ->
   *[yes] Uma chave paga um giro inteiro desta roleta, seja qual for o preço.
    [no] As chaves não pagam mais os giros desta roleta.
}
prizes-reward-alone = Um setor com recompensa paga uma unidade dela, e mais nada. Deixe `pays` e `value` em branco.
wheel-generous = ⚠️ Isso passa de 100%, então cada membro tem { $spins } giros por dia nesta roleta.
wheel-empty = A roleta deste canal está vazia. A gerência pode enchê-la com `/prizes add` ou `/prizes preset`.
wheel-full = Uma roleta comporta até { $most } setores. Abra espaço com `/prizes remove`.

odds-title = 🎡 As chances da roleta
odds-promise = 🔒 Para conferir o próximo giro de { $member }, compare depois este SHA-256 com o que aparece em 🔍: { $hash }
odds-alt = Uma roleta de { wheel-sectors }, com as larguras reais.
odds-position-title = 🎡 Posição { $position }
odds-width = A largura é { $width } de { $total }.
odds-label-title = 🎡 Na roleta
odds-label = { $label } está { $count ->
    [1] na posição
   *[other] nas posições
} { $positions }, com chance total de **{ $chance }**.
odds-position-or-label = Informe `position` ou `label`, não os dois. Sem nenhum, você vê a roleta inteira.
odds-no-label = { $case ->
    [several] { $typed } combina com mais de um rótulo: { $names }. Digite o nome exato.
    [near] Não há rótulo com o nome { $typed } aqui. O que chega mais perto: { $names }.
   *[none] Não há rótulo com o nome { $typed } aqui. A roleta está vazia.
}

## A manager's edits

prizes-title = 🔧 A roleta deste canal tem { wheel-sectors }
prizes-added = { $keepsake ->
    [yes] Adicionei **{ $prize }** na posição { $position }, com chance de { $chance }. É uma lembrancinha: quem ganha coleciona pelo nome.
   *[no] Adicionei **{ $prize }** na posição { $position }, com chance de { $chance }.
}
prizes-removed = Removi **{ $prize }**.
prizes-cleared = Todos os setores foram removidos.
prizes-loaded = { $preset ->
   *[house] Carreguei a roleta **da casa**.
    [classic] Carreguei a roleta **clássica**.
}
prizes-priced = Agora o preço é de **{ $price }**.

## A spin

spin-turning-title = 🎡 A roleta está girando
spin-heave = { $member } paga { $cost } e gira a roleta…
spin-frame = { $member } nem pisca. { $frame ->
   *[1] Lá vai ela…
    [2] Está parando…
    [3] Tec… tec…
}
spin-alt = A roleta de prêmios gira, desacelera e para.
spin-stopped-title = 🎡 A roleta parou
spin-won = { $is_blank ->
   *[no] 🎉 { $member } ganha **{ $prize }**!
    [yes] 💨 **{ $prize }**. Desta vez, { $member } não ganha nada.
}
spin-gain-reward = 🏆 É a recompensa { $reward }. Se for um cargo, o bot entrega. Se não for, a gerência entrega.
spin-gain = { $item ->
   *[coins] O prêmio está na carteira.
    [keys] Uma chave paga outro giro.
    [shields] Um escudo bloqueia um golpe no `/fight`, ou protege os doces em uma `/candy party`.
    [lives] Uma vida levanta um gladiador caído no `/fight`, ou salva a sequência de presentes diários.
}
spin-gain-cut = Isso dá { $amount } para a carteira.
spin-gain-keepsake = Uma lembrancinha! A carteira ganha { $count } × { $keepsake }.
spin-next-hash = Próximo giro: hash { $hash }
spin-result-alt = A roleta, parada em { $label } ({ $value }).
spin-again = Girar de novo
spin-abandoned = Quem girou a roleta saiu.
spin-used-up = Esta roleta permite { $spins } giros por dia, e você já usou todos. Você pode girar de novo { $when }.

## The playground's first screen

wheel-try = 🎡 Girar a roleta
wheel-try-blurb = Seu primeiro giro é grátis.
