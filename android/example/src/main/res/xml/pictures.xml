<paths>
    <cache-path name="pictures" path="pictures" />
</paths>
