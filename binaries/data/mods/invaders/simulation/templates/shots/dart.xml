<Entity parent="shots/bomb">
	<Movement>
		<Z op="mul">1.5</Z>
	</Movement>
	<Sprite>
		<Image>art/dart.png</Image>
	</Sprite>
</Entity>
