command-verify = Confira se os sorteios de uma partida ou de um giro foram justos
    .game = O número, que fica no fim da mensagem

fairness-topic = Sorteios justos
fairness-lesson =
    Os sorteios de cada partida vêm de um segredo definido antes de ela começar. O código no fim da mensagem da partida mostra que ele não muda.
    Cada sorteio também usa o último clique, então ninguém que joga consegue saber o resultado antes.
    Quando a partida acabar, aperte 🔍 ou use `/verify`. Ele mostra o segredo, confere cada sorteio e dá um arquivo para você conferir por conta própria.

verify-game = Partida { $game } · { $title }
verify-holds = ✅ Verificado: o segredo bate com o hash e reproduz { $draws ->
    [1] o mesmo sorteio
   *[other] os mesmos { $draws } sorteios
}.
verify-fails = ❌ Esta prova não confere: { $flaw }.
verify-draw = Sorteio { $counter }: { $meaning }
verify-setting = Regras da casa: { $setting }
verify-prize = Esse ponto cai em **{ $prize }**.
verify-picked = Ou seja, { $name }.
verify-rest = O arquivo tem mais { $draws }, como os embaralhamentos e os dos computadores.
verify-values =
    SHA-256 do segredo: `{ $hash }`
    Segredo: `{ $secret }`
    Selo: `{ $seal }`
verify-yourself = O selo tem que começar com o código que fica no fim da última mensagem da partida. Para conferir sem confiar em mim, rode `ludus verify { $file }` no seu computador.

verify-not-a-number = { $typed } não é o número de uma partida. Você acha o número no fim da mensagem da partida.
verify-still-secret =
    Esta partida ainda está em andamento, então o segredo ainda não aparece. Este é o SHA-256 do segredo:
    `{ $hash }`
    Use `/verify` de novo quando a partida acabar. Ele tem que mostrar o mesmo SHA-256.
verify-no-proof = Não tenho sorteios da partida { $game } neste servidor. Confira o número no fim da mensagem dela.
verify-no-dice = A partida { $game } não tem sorteios, então não há o que verificar.
verify-setting-in-file = O arquivo lista participantes em ordem e cada novo sorteio. Se sai alguém que não pode ganhar, o sorteio é refeito.
