<Entity parent="template_invader">
	<Score>
		<Points>20</Points>
	</Score>
	<Sprite>
		<Image>art/moth.png</Image>
	</Sprite>
</Entity>
