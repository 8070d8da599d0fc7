// Questions and their answers, as src/site/blocks/ writes them.

interface Question {
	position?: Position;
	value?: string;
	winning?: Position[];
	/** The first of those in words, where positions are not numeric. */
	winningWords?: string;
	account?: string;
}

interface Task {
	ask: "winner" | "move" | "moves" | "nim-sum" | "grundy" | "value" | "table";
	/** Whether "draw" is among the answers, where a winner is asked for. */
	mayDraw?: boolean;
	expects?: "integer" | "boolean" | "player" | "list" | "string";
	game?: GameData;
	question: Question;
}

interface PuzzleData extends Task {
	key: string;
	choices?: { right: boolean; reason: string | null; target: Position | null }[];
}

interface Verdict {
	/** A `note` leaves the question open and is held against nobody. */
	kind: "right" | "wrong" | "note";
	text?: string | null;
	/** Where the reader's move led, if it was legal. */
	target?: Position | null;
	/** The winner that the reader named. */
	given?: string;
}

type OnVerdict = (verdict: Verdict) => void;

interface DrillData {
	questions: Question[];
	/** A scene for each question. */
	gallery: Gallery;
}
