command-verify = Comprueba que no hubo trampa en los dados de una partida o en un giro
    .game = Su número, que está al final de su mensaje

fairness-topic = Dados sin trampa
fairness-lesson =
    Los dados de cada partida salen de un secreto que se fija antes de empezar. El código que hay al final del mensaje de la partida demuestra que el secreto no cambia.
    Cada tirada usa también el último clic, así que nadie que juegue puede conocerla de antemano.
    Cuando termine la partida, pulsa 🔍 o usa `/verify`. Muestra el secreto, comprueba cada tirada y te da un archivo que puedes revisar por tu cuenta.

verify-game = Partida { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Verificado: el secreto coincide con su hash y vuelve a dar la misma tirada.
   *[other] ✅ Verificado: el secreto coincide con su hash y vuelve a dar las mismas { $draws } tiradas.
}
verify-fails = ❌ Esta prueba falla: { $flaw }.
verify-draw = Tirada { $counter }: { $meaning }
verify-setting = Reglas de la casa: { $setting }
verify-prize = Ese punto cae en **{ $prize }**.
verify-picked = Eso corresponde a { $name }.
verify-rest = El archivo tiene el resto ({ $draws }), como las de barajar y las de la máquina.
verify-values =
    SHA-256 del secreto: `{ $hash }`
    Secreto: `{ $secret }`
    Sello: `{ $seal }`
verify-yourself = El sello debe empezar por el código que hay al final del último mensaje de la partida. Para comprobarlo sin confiar en mí, ejecuta `ludus verify { $file }` en tu PC.

verify-not-a-number = { $typed } no es un número de partida. El número está al final del mensaje de la partida.
verify-still-secret =
    Esta partida sigue en curso, así que su secreto aún no se muestra. Este es el SHA-256 del secreto:
    `{ $hash }`
    Usa `/verify` otra vez cuando termine. Entonces debe mostrar el mismo SHA-256.
verify-no-proof = No tengo dados de la partida { $game } en este servidor. Revisa el número que hay al final de su mensaje.
verify-no-dice = La partida { $game } no usa dados, así que no hay nada que verificar.
verify-setting-in-file = El archivo recoge las participaciones en orden y cada repetición del sorteo. Si sale alguien que no puede ganar, la tirada se repite.
