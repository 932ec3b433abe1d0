//! Playing a gladiator's fights, and putting a career where a test needs it.

use ludus::games::arena::rules::stance::STANCES;
use ludus::games::career::rules::fight::Fight;
use ludus::rules::dice::SealedDice;
use serde_json::Value;

use super::{Chat, Member, Seen};

impl Chat {
    async fn stored(&self, member: &Member<'_>, table: &str, condition: &str) -> (Value, String) {
        let user = member.person.id;
        let row = format!("member = (SELECT member FROM members WHERE user_id = {user}) {condition}");
        let state = self.database.text(&format!("SELECT state FROM {table} WHERE {row}")).await;
        (serde_json::from_str(&state).unwrap(), row)
    }

    /// Changes a member's stored career.
    pub async fn edit_career(&self, member: &Member<'_>, edit: impl FnOnce(&mut Value)) {
        let (mut career, row) = self.stored(member, "careers", "").await;
        edit(&mut career);
        self.database.execute(&format!("UPDATE careers SET state = '{career}' WHERE {row}")).await;
    }

    /// Makes the move in a member's open fight that wins the round, or that loses it. It looks at the stored secret.
    pub async fn round(&self, member: &Member<'_>, board: &Seen, wins: bool) -> Seen {
        let mut request = member.press(board, "Strike");
        let id = &board.button("Strike").unwrap().id;
        let began_with = id.split(':').find(|part| part.len() > 15).unwrap();
        let (stored, _) =
            self.stored(member, "fights", &format!("AND state LIKE '%\"id\":{began_with}%'")).await;
        let mut fight: Fight = serde_json::from_value(stored["fight"].clone()).unwrap();
        let mut dice: SealedDice = serde_json::from_value(stored["dice"].clone()).unwrap();
        dice.latest = request.id;
        fight.play(STANCES[0], &mut dice);
        let theirs = fight.stances.last().unwrap()[1];
        let stance = if wins { theirs.counter() } else { theirs.next() };
        request.input = member.press(board, &stance.to_string()).input;
        self.send(&request).await.done()
    }

    /// Wins every round of a fight, or loses every one, until its board has no move left.
    pub async fn fight_out(&self, member: &Member<'_>, mut board: Seen, wins: bool) -> Seen {
        while board.button("Strike").is_some() {
            board = self.round(member, &board, wins).await;
        }
        board
    }

    /// Starts the member's next paid bout.
    pub async fn begin_bout(&self, member: &Member<'_>) -> Seen {
        member.click(&member.run("/fight").await, "Fight").await.says("Round 1")
    }

    pub async fn bout(&self, member: &Member<'_>, wins: bool) -> Seen {
        self.fight_out(member, self.begin_bout(member).await, wins).await
    }
}
