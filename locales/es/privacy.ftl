command-privacy = Tus datos en este servidor
command-privacy-export = Descarga en un archivo JSON todo lo que se guarda aquí sobre ti
command-privacy-forget = Borra todo lo que se guarda aquí sobre ti

privacy-export = 📦 Esto es lo que guardo sobre ti en este servidor. `/privacy forget` lo borra.
privacy-question-title = 🧹 ¿Borrar tus datos?
privacy-question =
    Se borran tu ID, nombre, avatar, monedero, combatientes, armas, logros, títulos y puestos de esta temporada en este servidor. Los roles que dio el bot se retiran, salvo los que compraste para siempre. Pierdes los premios que aún no has recibido y tus partidas en curso. El resto conserva sus resultados. No se puede deshacer.

    Durante { $hours } horas guardo un hash de tu ID y la hora de tu último regalo. Si vuelves en ese plazo, tu monedero empieza vacío y tus partidas no cuentan para el Elo ni tienen apuesta.
privacy-forgotten = 🧹 He borrado tus datos de este servidor. Los mensajes ya publicados siguen en Discord hasta que alguien los borre.
privacy-nothing-kept = No guardo tu ID, tu nombre ni tu monedero en este servidor, así que no hay nada que exportar ni borrar.
privacy-already-forgotten = Esos datos ya se borraron. Para borrar los que tienes ahora, usa otra vez `/privacy forget`.
