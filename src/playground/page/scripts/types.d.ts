// What the stand-in sends. Embeds, controls and options are in Discord's own shapes.

interface Named {
  id: string;
  name: string;
}

interface Member extends Named {
  manager: boolean;
  roles: string[];
}

interface Channel extends Named {
  thread: boolean;
  archived: boolean;
}

interface Described {
  description: string;
  description_localizations?: Record<string, string> | null;
}

interface Choice {
  name: string;
  name_localizations?: Record<string, string> | null;
  value: string | number | boolean;
}

interface CommandOption extends Described {
  type: number;
  name: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
}

interface Command extends Described {
  path: string;
  options: CommandOption[];
}

interface Suggestion {
  title: string;
  blurb: string;
  lines: string[];
}

interface World {
  online: boolean;
  /** Null where the clock can't be moved. */
  daysSkipped: number | null;
  me: Member;
  bot: Member;
  members: Member[];
  /** The made-up members. */
  crowd: Named[];
  channels: Channel[];
  roles: Named[];
  commands: Command[];
  suggestions: Suggestion[];
}

interface Embed {
  author?: { name: string };
  title?: string;
  description?: string;
  color?: number;
  fields?: { name: string; value: string; inline?: boolean }[];
  footer?: { text: string };
  image?: { url: string };
  thumbnail?: { url: string };
  timestamp?: string;
}

interface Emoji {
  id?: string | null;
  name?: string;
}

interface MenuOption {
  label: string;
  value: string;
  description?: string;
  emoji?: Emoji;
  default?: boolean;
}

interface Control {
  type: number;
  custom_id?: string;
  style?: number;
  label?: string;
  emoji?: Emoji;
  url?: string;
  disabled?: boolean;
  placeholder?: string;
  max_values?: number;
  options?: MenuOption[];
}

interface TextInput {
  custom_id: string;
  style: number;
  value?: string;
  placeholder?: string;
  required?: boolean;
  min_length?: number | null;
  max_length?: number | null;
}

interface Label {
  label: string;
  description?: string | null;
  component: TextInput;
}

interface Form {
  title: string;
  components: Label[];
}

interface Attachment {
  url: string;
  name: string;
  alt: string;
  size: number;
}

interface Message {
  id: string;
  channel: string;
  time: number;
  private: boolean;
  loading: boolean;
  edited: boolean;
  invocation: { member: string; path: string } | null;
  /** Members and roles. */
  mentions: string[];
  content: string;
  embeds: Embed[];
  rows: { components: Control[] }[];
  files: Attachment[];
  /** How many of the crowd could join the game that it shows. */
  freeSeats: number;
}

interface News {
  world?: World;
  messages?: Message[];
  written?: Message;
  deleted?: string;
}

type Values = Record<string, Choice["value"]>;

type Deed =
  | { kind: "command"; path: string; values: Values; focus?: string }
  | { kind: "press"; message: string; control: string; picked: string[] }
  | { kind: "submit"; opener: string; values: Values }
  | { kind: "crowd"; message: string; size: number }
  | { kind: "skip" }
  | { kind: "dismiss"; message: string };

interface Outcome {
  error?: string;
  choices?: Choice[] | null;
  form?: Form;
  opener?: string;
}

/** What the parts of the page know, and what they can ask for. */
interface Chat {
  world: World;
  channel: Channel;
  /** Does something as the member, and shows the form or the error that comes of it. False after an error. */
  perform(deed: Deed): Promise<boolean>;
  /** Sends each line in turn. It stops at one that fails, and puts one that is not complete in the composer. */
  run(lines: string[]): void;
  switchMember(id: string): void;
  switchChannel(id: string): void;
}
