<Entity parent="template_shot">
	<Collider>
		<Group>bolt</Group>
		<Width>2</Width>
		<Height>7</Height>
		<Hits>shield invader visitor bomb</Hits>
	</Collider>
	<Movement>
		<Z>-270</Z>
	</Movement>
	<Ownership/>
	<Sprite>
		<Image>art/bolt.png</Image>
		<Colour>owner</Colour>
	</Sprite>
</Entity>
