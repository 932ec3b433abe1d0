command-verify = Refaça os sorteios de uma partida ou giro que acabou, a partir do segredo revelado
    .game = O número, que fica no rodapé da mensagem

fairness-topic = Dados honestos
fairness-lesson =
    Toda partida mostra o SHA-256 de um segredo antes do primeiro sorteio, e revela o segredo quando acaba. `/wheel odds` mostra o hash do seu próximo giro.

    Cada sorteio vem desse segredo e do último clique, então quem joga não consegue prevê-lo e ninguém consegue mudá-lo às escondidas. `/verify` refaz os sorteios e anexa um arquivo para você conferir por conta própria.

verify-game = Partida { $game } · { $title }
verify-holds = ✅ Verificado: o segredo bate com o hash e reproduz { $draws ->
    [1] o mesmo sorteio
   *[other] os mesmos { $draws } sorteios
}.
verify-fails = ❌ Esta prova não confere: { $flaw }.
verify-draw = Sorteio { $counter }: { $meaning }
verify-setting = Regras da casa: { $setting }
verify-prize = Esse ponto cai em **{ $prize }**.
verify-rest = O arquivo tem mais { $draws }, como os embaralhamentos e os dos computadores.
verify-values =
    SHA-256 `{ $hash }`
    Segredo `{ $secret }`
    Selo `{ $seal }`
verify-yourself = Compare com as mensagens da partida. Para conferir sem confiar em mim, rode `ludus verify { $file }` no seu computador.

verify-not-a-number = { $typed } não é o número de uma partida. Ele fica no rodapé da mensagem dela.
verify-still-secret = A partida { $game } ainda está em andamento, então o segredo continua selado. Verifique quando ela acabar.
verify-no-proof = Não há sorteios registrados para a partida { $game } neste servidor. Confira o número no rodapé da mensagem.
verify-no-dice = A partida { $game } não usa dados, então não há o que verificar.
verify-setting-in-file = O arquivo lista participantes em ordem e cada novo sorteio. Se sai alguém que não pode ganhar, o sorteio é refeito.
