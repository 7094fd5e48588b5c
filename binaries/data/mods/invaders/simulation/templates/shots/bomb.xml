<Entity parent="template_shot">
	<Collider>
		<Group>bomb</Group>
		<Width>3</Width>
		<Height>6</Height>
		<Hits>shield ship</Hits>
		<Damage>2</Damage>
	</Collider>
	<Health>
		<Remains>effects/spark</Remains>
	</Health>
	<Movement>
		<Z>75</Z>
	</Movement>
	<Sprite>
		<Image>art/bomb.png</Image>
	</Sprite>
</Entity>
