command-privacy = Deine Daten auf diesem Server
command-privacy-export = Alles, was hier über dich gespeichert ist, als JSON-Datei erhalten
command-privacy-forget = Alles löschen, was hier über dich gespeichert ist

privacy-export = 📦 Das speichere ich auf diesem Server über dich. `/privacy forget` löscht es.
privacy-question-title = 🧹 Soll ich deine Daten löschen?
privacy-question =
    Auf diesem Server werden deine ID, dein Name, dein Avatar, dein Geldbeutel, deine Kämpfer, Waffen, Erfolge, Titel und deine Plätze in dieser Saison gelöscht. Du verlierst Rollen vom Bot, außer denen, die du für immer gekauft hast. Du verlierst auch deine laufenden Spiele und Gewinne, die du noch nicht bekommen hast. Andere behalten ihre Ergebnisse. Das lässt sich nicht rückgängig machen.

    { $hours } Stunden lang speichere ich einen Hash deiner ID und den Zeitpunkt deines letzten Geschenks. Kommst du in dieser Zeit zurück, ist dein Geldbeutel anfangs leer, und deine Spiele haben keine Wertung und keinen Einsatz.
privacy-forgotten = 🧹 Auf diesem Server habe ich dich vergessen. Bereits gesendete Nachrichten bleiben in Discord, bis jemand sie löscht.
privacy-nothing-kept = Auf diesem Server speichere ich von dir weder ID noch Namen noch Geldbeutel. Es gibt also nichts zu exportieren oder zu vergessen.
privacy-already-forgotten = Dieses Konto ist schon vergessen. Um dein jetziges zu löschen, nutze noch einmal `/privacy forget`.
