// Saved progress, and the index that src/site/search.rs writes.

interface Progress {
	version: 1;
	puzzles: Record<string, { solved: boolean }>;
}

interface SearchPage {
	url: string;
	title: string;
	sections: [anchor: string, heading: string, text: string][];
}

interface SearchHit {
	url: string;
	title: string;
	text: string;
	score: number;
}
