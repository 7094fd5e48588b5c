<Entity parent="template_invader">
	<Collider>
		<Width>9</Width>
	</Collider>
	<Score>
		<Points>30</Points>
	</Score>
	<Sprite>
		<Image>art/wisp.png</Image>
	</Sprite>
	<Weapon>
		<Shot>shots/dart</Shot>
	</Weapon>
</Entity>
