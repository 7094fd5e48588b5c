/* exported UiTextEditor */

/** @typedef {ReturnType<typeof Draw.LocateCharacters>} LocatedCharacters */

/** The caret, the selection and the scrolling of one `Controls.Field`. Places in the text are indexes into the string. */
class UiTextEditor
{
	static PADDING = 12;
	static DOUBLE_CLICK_SECONDS = 0.4;

	text = "";
	isSecret = false;
	caret = 0;

	/** The other end of the selection. */
	anchor = 0;

	/** How far the text is moved to the left of the field's inner edge. */
	scroll = 0;

	isDragging = false;
	clickedAt = -Infinity;
	changedAt = 0;

	/**
	 * Takes the text that the field is given in this frame. If that is new, the caret keeps its distance from the end.
	 * @param {string} text
	 * @param {boolean} isSecret
	 * @param {boolean} isFocused
	 */
	Follow(text, isSecret, isFocused)
	{
		if (text !== this.text || !isFocused)
			this.caret = this.anchor = isFocused ? Math.max(0, text.length - (this.text.length - this.caret)) : text.length;
		this.text = text;
		this.isSecret = isSecret;
	}

	/** @type {(text: string) => string} What is drawn of a text. */
	Mask(text)
	{
		return this.isSecret ? "*".repeat(Draw.LocateCharacters(text).length) : text;
	}

	/** @type {(text: string) => LocatedCharacters} */
	Locate(text)
	{
		const characters = Draw.LocateCharacters(text);
		return this.isSecret ? Draw.LocateCharacters(this.Mask(text)).map((star, i) => ({ ...star, "index": characters[i].index })) : characters;
	}

	/** @returns {boolean} */
	IsRightToLeft()
	{
		return this.text ? Draw.WrapText(this.Mask(this.text), 1e6)[0].direction === "rtl" : Ui.isMirrored;
	}

	/** @type {(isForward: boolean, byWord: boolean) => number} The next place for the caret, in the order of reading. */
	FindNext(isForward, byWord)
	{
		const places = this.Locate(this.text).filter(({ startsWord }) => startsWord || !byWord).map(({ index }) => index);
		return isForward ? places.find(index => index > this.caret) ?? this.text.length : places.filter(index => index < this.caret).at(-1) ?? 0;
	}

	/** @type {(place: number, selects?: boolean) => void} */
	MoveTo(place, selects)
	{
		this.caret = place;
		this.anchor = selects ? this.anchor : place;
		this.changedAt = Gui.frame.time;
	}

	/** @returns {[number, number]} */
	GetSelection()
	{
		return [Math.min(this.caret, this.anchor), Math.max(this.caret, this.anchor)];
	}

	/** @type {(inserted: string, longest: number) => void} Replaces the selection, with as many whole characters as fit. */
	Insert(inserted, longest)
	{
		const [start, end] = this.GetSelection();
		const [before, after] = [this.text.slice(0, start), this.text.slice(end)];
		const line = inserted.replace(/[\r\n]+$/, "").replace(/\r\n|\p{Cc}/gu, " ");
		const room = [...line].slice(0, Math.max(0, longest - [...before, ...after].length)).join("").length;
		const length = room === line.length ? room :
			Draw.LocateCharacters(line.slice(0, room + 2)).filter(({ index }) => index <= room).at(-1)?.index ?? 0;
		this.text = before + line.slice(0, length) + after;
		this.MoveTo(start + length);
	}

	/** @type {(edit: TextEdit, longest: number) => void} */
	Apply({ type, text = "", selects }, longest)
	{
		const [start, end] = this.GetSelection();
		const byWord = /word/i.test(type);
		if (type === "insert")
			this.Insert(text, longest);
		else if (/left|right/i.test(type))
		{
			const isForward = /right/i.test(type) !== this.IsRightToLeft();
			const collapses = start < end && !selects && !byWord;
			this.MoveTo(collapses ? isForward ? end : start : this.FindNext(isForward, byWord), selects);
		}
		else if (type === "home" || type === "end")
			this.MoveTo(type === "home" ? 0 : this.text.length, selects);
		else if (type === "selectAll")
			[this.anchor, this.caret] = [0, this.text.length];
		else if (/erase|delete/.test(type))
		{
			if (start === end)
				this.caret = this.FindNext(type.startsWith("delete"), byWord);
			this.Insert("", longest);
		}
		else if (start < end && !this.isSecret)
		{
			Actions.keyboard?.Copy(this.text.slice(start, end));
			if (type === "cut")
				this.Insert("", longest);
		}
	}

	/** @type {(box: Box, clicked: boolean) => void} A click sets the caret, a drag selects, and a double click selects a word. */
	Point(box, clicked)
	{
		const { mouse, held, time } = Gui.frame;
		const wasDragging = this.isDragging;
		this.isDragging = (clicked || wasDragging) && held.includes("Mouse Left");
		if (!clicked && !(wasDragging && Ui.mouseMoved))
			return;
		const x = mouse.x - box.x - UiTextEditor.PADDING + this.scroll;
		const characters = this.Locate(this.text);
		const distances = characters.map(each => Math.abs(each.x + each.width / 2 - x) - each.width / 2);
		const at = distances.indexOf(Math.min(...distances));
		if (at < 0)
			return;
		const pointed = characters[at];
		const isPast = x > pointed.x + pointed.width / 2 !== pointed.isRightToLeft;
		const place = isPast ? characters[at + 1]?.index ?? this.text.length : pointed.index;
		if (clicked && place === this.caret && time - this.clickedAt < UiTextEditor.DOUBLE_CLICK_SECONDS)
		{
			this.anchor = characters.slice(0, at + 1).filter(({ startsWord }) => startsWord).at(-1)?.index ?? 0;
			const next = characters.slice(at + 1).find(({ index, startsWord }) =>
				startsWord || !this.isSecret && /^[\s\p{P}]/u.test(this.text.slice(index)));
			this.caret = next?.index ?? this.text.length;
			this.isDragging = false;
		}
		else
			this.MoveTo(place, !clicked || held.some(name => name.endsWith("Shift")));
		this.clickedAt = clicked ? time : -Infinity;
	}

	/** @returns {string[]} See `Ui.caretKeys`. */
	ListCaretKeys()
	{
		if (Gui.frame.composition.text)
			return ["left", "right", "up", "down", "accept", "back"];
		const [start, end] = this.GetSelection();
		const [backward, forward] = this.IsRightToLeft() ? ["right", "left"] : ["left", "right"];
		return [...end > 0 ? [backward] : [], ...start < this.text.length ? [forward] : []];
	}

	/** @type {(characters: LocatedCharacters, place: number) => number} The caret stands after the character before it. */
	static FindCaretX(characters, place)
	{
		const before = characters.filter(({ index }) => index < place).at(-1);
		const beside = before ?? characters[0];
		return beside ? beside.x + (beside.isRightToLeft === !before ? beside.width : 0) : 0;
	}

	/** @type {(box: Box, hint: string, isFocused: boolean) => void} */
	Draw(box, hint, isFocused)
	{
		// What the input method has not finished stands in place of the selection, underlined.
		const unfinished = isFocused ? Gui.frame.composition.text : "";
		const [start, end] = this.GetSelection();
		const text = unfinished ? this.text.slice(0, start) + unfinished + this.text.slice(end) : this.text;
		const characters = isFocused ? this.Locate(text) : [];
		const caretX = UiTextEditor.FindCaretX(characters,
			unfinished ? start + [...unfinished].slice(0, Gui.frame.composition.caret).join("").length : this.caret);

		const shown = this.Mask(text);
		const room = box.width - 2 * UiTextEditor.PADDING - 2;
		const excess = Draw.MeasureText(shown) - room;
		const isRightToLeft = this.IsRightToLeft();
		if (excess <= 0 || !isFocused)
			this.scroll = isRightToLeft ? excess : 0;
		else
			this.scroll = Math.max(0, Math.min(this.scroll, caretX, excess), caretX - room);
		const left = box.x + UiTextEditor.PADDING - this.scroll;

		Draw.Clip(box.x + 6, box.y, box.width - 12, box.height);
		for (const { index, x, width } of characters)
			if (index >= start && index < (unfinished ? start + unfinished.length : end))
				Draw.Rect(left + x, box.y + (unfinished ? 30 : 6), width, unfinished ? 2 : 26, unfinished ? Theme.text : Theme.selection);
		if (text)
			Draw.Text(shown, left, box.y + 7, { "colour": Theme.text });
		else
			Draw.Text(hint, left - (isRightToLeft ? Draw.MeasureText(hint) : 0), box.y + 7, { "colour": Theme.dim });
		if (isFocused && (Gui.frame.time - this.changedAt) % 1 < 0.6)
			Draw.Rect(left + caretX, box.y + 8, 2, 22, Theme.accent);
		Draw.Unclip();
		if (isFocused)
			Actions.keyboard?.SetCaret(left + caretX, box.y, box.height);
	}
}
