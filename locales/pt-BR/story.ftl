command-story = As cenas deste servidor para o Candy Royale
command-story-add = Adicione uma cena
    .text = Por exemplo: {"{1}"} vende uma poça a {"{2}"}. Participantes vão de {"{1}"} a {"{4}"}
    .effect = Acha, perde: é {"{1}"}. Rouba: {"{1}"} tira de {"{2}"}. Sai do jogo: o número mais alto
command-story-list = Veja as cenas deste servidor
command-story-remove = Remova uma cena
    .scene = O número dela, ou algumas das palavras
command-story-clear = Remova todas as cenas deste servidor
command-story-import = Adicione as cenas de um arquivo
    .file = Uma exportação do Ludus ou os eventos de um simulador de Jogos Vorazes; até 1 MB
command-story-export = Receba as cenas deste servidor em um arquivo
command-story-builtin = Ative ou desative as cenas que vêm com o Ludus
    .on = Se os royales as usam junto com as deste servidor

story-effect = { $effect ->
    [find] achado
    [lose] perda
    [steal] roubo
    [out] saída
   *[nothing] nada
}
story-title = 📖 Cenas deste servidor · { $count } de { $most }
story-none = Este servidor não tem cenas próprias. `/story add` escreve uma, e `/story import` lê um arquivo.
story-added = 📖 A cena nº { $number } entrou
story-meaning = { $effect ->
    [find] Aqui { $first } ganha doces.
    [lose] Aqui { $first } perde doces.
    [steal] Aqui { $first } tira doces de { $second }.
    [out] Aqui { $last } sai do jogo.
   *[nothing] Aqui nenhum doce muda de mão.
}
story-bad-scene = { $fault ->
    [too-long] Essa cena é longa demais. Use até { $longest } caracteres.
    [too-many-entrants] Uma cena tem no máximo { $cast } participantes. Escreva de `{"{1}"}` a `{"{4}"}`.
    [missing-entrant] Falta participante nessa cena. Escreva `{"{1}"}`, `{"{2}"}` e assim por diante, sem pular número; um roubo precisa de duas pessoas.
    [markup] Essa cena tem um marcador entre parênteses ou colchetes que o Ludus não conhece. Escreva quem participa de `{"{1}"}` a `{"{4}"}`.
    [repeated] Este servidor já tem essa cena.
    [no-room] Este servidor já tem { $most } cenas. Abra espaço com `/story remove`.
   *[unreadable] Essa cena tem um caractere que não dá para mostrar. Digite de novo sem ele.
}
story-not-found = { $count ->
    [0] Nenhuma cena combina com { $typed }. `/story list` mostra os números.
   *[other] { $count } cenas combinam com { $typed }. Informe o número de uma, que `/story list` mostra.
}
story-removed = 🗑️ Esta cena não aparece nos royales que começarem de agora em diante:
story-clear-question = Remover { $count ->
    [1] a única cena
   *[other] todas as { $count } cenas
} deste servidor? `/story export` salva uma cópia antes.
story-cleared = 🗑️ { $count ->
    [1] { $count } cena removida
   *[other] { $count } cenas removidas
}.
story-exported = 📖 { $count ->
    [1] Aqui está a cena deste servidor
   *[other] Aqui estão as { $count } cenas deste servidor, uma por linha
}. `/story import` lê o arquivo de volta.
story-builtin = { $on ->
    [yes] As cenas do Ludus estão ativadas. As deste servidor têm o dobro da chance.
   *[no] As cenas do Ludus estão desativadas. Elas só aparecem quando este servidor não tem cena para o que aconteceu.
}

## Importing

story-import-title = 📖 { $count ->
    [1] { $count } cena lida
   *[other] { $count } cenas lidas
}
story-import-question = Quando uma cena aparece, nomes substituem os números entre chaves. Nada mudou ainda. **Confirmar** junta tudo às cenas deste servidor.
story-left-out = **De fora: { $count }**
story-left-out-lines = - { $fault ->
    [too-long] { $count } com mais de { $longest } caracteres
    [too-many-entrants] { $count } com mais de { $cast } participantes
    [missing-entrant] { $count } com participante faltando
    [several-out] { $count } com mais de uma morte
    [endgame] { $count } de fase final, que o royale não tem
    [encoding] { $count } com letras que não foram salvas em UTF-8
    [markup] { $count } com um marcador que o Ludus não conhece
    [blocked] { $count } com uma palavra bloqueada
    [repeated] { $count } que este servidor já tem
    [no-room] { $count } além das { $most } que cabem neste servidor
   *[unreadable] { $count } que não deu para ler
} ({ $count ->
    [1] linha
   *[other] linhas
} { $lines })
story-nothing-read =
    Esse arquivo não tem cena para adicionar. Envie um arquivo de texto UTF-8 com linhas como `find: {"{1}"} acha uma paçoca.`, ou o arquivo de eventos de um simulador de Jogos Vorazes.
    { $left_out }
story-import-gone = Esse arquivo já foi adicionado ou cancelado, ou esperou mais de um dia. `/story list` mostra o que há aqui.
story-too-many-lines = Esse arquivo tem mais de { $most } linhas. Divida-o e envie uma parte de cada vez.
story-blocked-meanwhile = Cenas de fora por causa de uma palavra bloqueada depois da prévia: { $count }.
story-imported = 📖 { $count ->
    [1] { $count } cena entra
   *[other] { $count } cenas entram
} a partir do próximo royale.{ $left_out ->
    [0] {""}
   *[other] {" "}Cenas adicionadas nesse meio-tempo tomaram o lugar de { $left_out }.
}
