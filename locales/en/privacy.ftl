command-privacy = Your data in this server
command-privacy-export = Get everything that is kept about you here, as a JSON file
command-privacy-forget = Delete everything that is kept about you here

privacy-export = 📦 This is what I keep about you in this server. `/privacy forget` deletes it.
privacy-question-title = 🧹 Forget you?
privacy-question =
    Your id, name, avatar, wallet, fighters, weapons, achievements, titles and this season's places in this server are deleted. Roles from the bot are taken back, except those that you bought for good. You lose prizes that you have not received yet, and your running games. Others keep their results. This can't be undone.

    For { $hours } hours I keep a hash of your id and the time of your last gift. If you come back within that time, your wallet starts empty and your games have no rating and no stake.
privacy-forgotten = 🧹 You are forgotten in this server. Messages that were already posted stay in Discord until someone deletes them.
privacy-nothing-kept = I keep no id, name or wallet of yours in this server, so there is nothing to export or forget.
privacy-already-forgotten = That account is already forgotten. To delete the one that you have now, use `/privacy forget` again.
