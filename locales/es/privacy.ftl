command-privacy = Tus datos en este servidor
command-privacy-export = Descarga en un archivo JSON todo lo que se guarda aquí sobre ti
command-privacy-forget = Borra todo lo que se guarda aquí sobre ti

privacy-export = 📦 Esto es lo que guardo sobre ti en este servidor. `/privacy forget` lo borra.
privacy-question-title = 🧹 ¿Me olvido de ti?
privacy-question =
    Se borran tu ID, nombre, monedero, combatientes, armas, logros, títulos y puestos de esta temporada en este servidor. Los roles que dio el bot se retiran, salvo los que compraste para siempre. Las entregas pendientes se anulan y pierdes tus partidas en curso. El resto conserva sus resultados. No se puede deshacer.

    Durante { $hours } horas guardo un hash de tu ID y la hora de tu último regalo. Si vuelves en ese plazo, tu monedero empieza vacío y tus partidas son amistosas.
privacy-forgotten = 🧹 Te he olvidado en este servidor. Los mensajes ya publicados siguen en Discord hasta que alguien los borre.
privacy-nothing-kept = No guardo tu ID, tu nombre ni tu monedero en este servidor, así que no hay nada que exportar ni olvidar.
privacy-already-forgotten = Ya olvidé esa cuenta. Para borrar la que tienes ahora, usa otra vez `/privacy forget`.
