<Entity><Nest/></Entity>
