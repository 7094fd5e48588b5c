<Entity parent="template_invader">
	<Score>
		<Points>10</Points>
	</Score>
	<Sprite>
		<Image>art/beetle.png</Image>
	</Sprite>
</Entity>
